# Clang with libc++, the standard library of macOS and Emscripten.

set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)

# As under MSVC, the iterators of arrays and string views are not pointers, and one header brings in few others.
string(JOIN " " CMAKE_CXX_FLAGS_INIT -stdlib=libc++
    -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
    -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW
    -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES)
