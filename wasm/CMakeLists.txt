# Two modules are linked from the same objects. `bayes-first` has what the first screen needs, which
# is this folder. `bayes` adds on_demand/, and is fetched when one of its functions is called.
function(bindings target pattern)
  file(GLOB sources CONFIGURE_DEPENDS ${pattern})
  add_library(${target} OBJECT ${sources})
  target_compile_definitions(${target} PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  target_compile_options(${target} PRIVATE -fno-rtti)
  tidy_sources(${target})
endfunction()

bindings(first_bindings *.cpp)
bindings(on_demand_bindings on_demand/*.cpp)

# Binaryen's passes take most of a rebuild, so they can be turned off while you work.
set(BAYES_LINK_LEVEL -O3 CACHE STRING "How hard to optimise the linked modules")

get_property(core_libraries GLOBAL PROPERTY core_libraries)
foreach(module bayes bayes-first)
  add_executable(${module})
  target_link_libraries(${module} PRIVATE first_bindings ${core_libraries} embind)
  set_target_properties(${module} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # The page and the command line each hand over the module's bytes, so one build serves both.
  target_link_options(${module} PRIVATE ${BAYES_LINK_LEVEL} -fno-rtti --no-entry -sMODULARIZE
                      -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
                      -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sTEXTDECODER=2)
endforeach()

target_link_libraries(bayes PRIVATE on_demand_bindings)
target_link_options(bayes PRIVATE --emit-tsd=bayes.d.ts)
add_custom_command(TARGET bayes POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -DTYPES=${PROJECT_BINARY_DIR}/bayes.d.ts
                           -P ${PROJECT_SOURCE_DIR}/cmake/narrow_types.cmake)

add_custom_target(modules DEPENDS bayes bayes-first)
