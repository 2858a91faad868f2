# One library a folder. Each may use only the folders that it names here.
function(core_library folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(core_${folder} STATIC ${sources})
  list(TRANSFORM ARGN PREPEND core_)
  target_link_libraries(core_${folder} PUBLIC ${ARGN})
  set_property(GLOBAL APPEND PROPERTY core_libraries core_${folder})
  tidy_sources(core_${folder})

  # A folder's hot.cmake lists its sources that loop over a whole table, and so need -O3.
  include(${folder}/hot.cmake OPTIONAL)
  list(TRANSFORM hot_sources PREPEND ${folder}/)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endfunction()

core_library(number)
core_library(working number)
core_library(probability working)
core_library(data working)
core_library(classifier data)
core_library(evaluation classifier)
core_library(insight classifier)
core_library(export classifier)
core_library(estimation probability classifier)
