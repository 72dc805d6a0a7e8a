# What the cross toolchains share.

# A static program runs without the target's loader or DLLs.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

# Libraries are looked for only under CMAKE_FIND_ROOT_PATH, because the host's own do not fit the target.
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
