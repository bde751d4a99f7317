target_link_libraries(graft-foundation PRIVATE ffi)
