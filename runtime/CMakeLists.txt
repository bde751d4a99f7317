# Linked into every image that holds Objective-C, to announce the image to the runtime.
add_library(graft-start OBJECT loader/start/start.cpp)
target_include_directories(graft-start PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)

graft_sources(sources platform abi model dispatch object language loader api root)
graft_add_library(objc ${sources})
add_library(Graft::objc ALIAS graft-objc)
target_include_directories(graft-objc PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_options(graft-objc PUBLIC ${GRAFT_COMPILE_OPTIONS})
target_sources(graft-objc PUBLIC $<BUILD_INTERFACE:$<TARGET_OBJECTS:graft-start>>)
target_compile_options(graft-objc PRIVATE -Wthread-safety -ftls-model=initial-exec
  # Other threads can still be sending messages while the process exits.
  $<$<COMPILE_LANGUAGE:CXX,OBJCXX>:-fno-c++-static-destructors>)
# mimalloc also defines malloc() and operator new. Named last, it replaces neither.
target_link_libraries(graft-objc PRIVATE stdc++ c mimalloc)
