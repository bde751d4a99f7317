# scripts/bench builds these with the graft tool. Here they are only compiled, to keep them building.
if(GRAFT_SANITIZE OR CMAKE_CROSSCOMPILING)
  return()
endif()

graft_sources(sources .)
add_library(graft-benchmarks OBJECT ${sources} startup_bench.c)
set_target_properties(graft-benchmarks PROPERTIES UNITY_BUILD OFF)
target_link_libraries(graft-benchmarks PRIVATE Graft::Foundation)
target_compile_options(graft-benchmarks PRIVATE -O0 $<$<COMPILE_LANGUAGE:OBJC>:-fobjc-arc>
  -Wno-unused-parameter -Wno-missing-field-initializers)
set_source_files_properties(runtime_bench.m sharing_bench.m PROPERTIES COMPILE_OPTIONS -fno-objc-arc)
