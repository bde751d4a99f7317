# The start object is linked into every image that holds Objective-C. It announces the image to the
# runtime, and brings the image's own copy of the hottest entry points (platform/local_copy.h).
add_library(graft-start OBJECT
  loader/start/start.cpp api/lifetime_api.cpp platform/${CMAKE_SYSTEM_PROCESSOR}/messengers.S)
target_include_directories(graft-start PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(graft-start PRIVATE GRAFT_LOCAL_COPY OBJC_VISIBLE= _GLIBCXX_NO_ASSERTIONS)
target_compile_options(graft-start PRIVATE -fvisibility=hidden -ftls-model=initial-exec -fno-plt
  # Exceptions pass through it, but a C program that links it must not need libstdc++.
  -fno-exceptions -fasynchronous-unwind-tables)

graft_sources(sources platform abi model dispatch object language loader loader/start debug api root)
graft_add_library(objc ${sources})
set_target_properties(graft-objc PROPERTIES GRAFT_ONE_UNIT ON INSTALL_RPATH "")
add_library(Graft::objc ALIAS graft-objc)
target_include_directories(graft-objc PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_options(graft-objc PUBLIC ${GRAFT_COMPILE_OPTIONS})
target_compile_options(graft-objc PRIVATE -Wthread-safety -ftls-model=initial-exec
  -fno-semantic-interposition
  # Other threads can still be sending messages while the process exits.
  $<$<COMPILE_LANGUAGE:CXX,OBJCXX>:-fno-c++-static-destructors>)
# mimalloc also defines malloc() and operator new. Named last, it replaces neither.
target_link_libraries(graft-objc PRIVATE stdc++ c mimalloc)
