file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bayes ${sources})
target_link_libraries(bayes PRIVATE core_probability core_classifier embind)
set_target_properties(bayes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(bayes PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_compile_options(bayes PRIVATE -fno-rtti)
# The page and the command line each hand over the module's bytes, so one build serves both.
target_link_options(bayes PRIVATE -fno-rtti --no-entry --emit-tsd=bayes.d.ts -sMODULARIZE -sEXPORT_ES6
                    -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
                    -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sTEXTDECODER=2)
add_custom_command(TARGET bayes POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -DTYPES=${PROJECT_BINARY_DIR}/bayes.d.ts
                           -P ${PROJECT_SOURCE_DIR}/cmake/narrow_types.cmake)

# Binaryen's passes take most of a rebuild, so they can be turned off while you work.
set(BAYES_LINK_LEVEL -O3 CACHE STRING "How hard to optimise the linked module")
target_link_options(bayes PRIVATE ${BAYES_LINK_LEVEL})

tidy_sources(bayes)
