# Linked in, because loading one more library would add a twentieth to every program's start-up.
target_link_libraries(graft-foundation PRIVATE ffi_pic)
target_link_options(graft-foundation PRIVATE LINKER:--exclude-libs,libffi_pic.a)
