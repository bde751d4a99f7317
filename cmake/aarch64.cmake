# A toolchain file that builds for AArch64 on another processor, and runs the tests under qemu-user.
# `scripts/setup aarch64` installs what it needs.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_LIBRARY_ARCHITECTURE aarch64-linux-gnu)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64)

foreach(language C CXX OBJC OBJCXX ASM)
  set(CMAKE_${language}_COMPILER_TARGET aarch64-linux-gnu)
endforeach()

find_program(CMAKE_LINKER NAMES ld.lld-22 ld.lld REQUIRED)
foreach(kind EXE SHARED MODULE)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT -fuse-ld=lld)
endforeach()

# Debian installs libsimdjson-dev for only one processor at a time. Its header suits them all.
if(NOT TARGET simdjson)
  add_library(simdjson INTERFACE IMPORTED)
  target_link_libraries(simdjson INTERFACE -l:libsimdjson.so.14)
endif()
