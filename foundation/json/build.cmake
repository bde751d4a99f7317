# The reader is a module of its own, so that only programs that read JSON load simdjson.
add_library(graft-json MODULE ${CMAKE_CURRENT_LIST_DIR}/reader/json_reader.cpp)
set_target_properties(graft-json PROPERTIES SUFFIX .so.${PROJECT_VERSION_MAJOR})
target_include_directories(graft-json PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(graft-json PRIVATE -fvisibility=hidden)
target_link_libraries(graft-json PRIVATE simdjson)
target_link_options(graft-json PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map)
add_dependencies(graft-foundation graft-json)
