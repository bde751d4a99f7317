# Foundation and dispatch: one library, compiled without ARC, from every folder here.
if(NOT GRAFT_OPTIMIZE_FOUNDATION)
  add_compile_options(-O0 -fno-global-isel)
endif()

file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true *)
graft_sources(sources ${folders})
graft_add_library(foundation ${sources})
add_library(Graft::Foundation ALIAS graft-foundation)
# It imports hundreds of functions, and most programs call few of them.
set_target_properties(graft-foundation PROPERTIES GRAFT_BINDS_LAZILY ON)
# Named before libm, libstdc++ finds its own symbols one library sooner at every start-up.
target_link_libraries(graft-foundation PUBLIC graft-objc PRIVATE stdc++)

# A folder that needs a library or an option says so in its own build.cmake.
file(GLOB fragments CONFIGURE_DEPENDS */build.cmake)
foreach(fragment ${fragments})
  include(${fragment})
endforeach()
