// Mesa's driver is unloaded with the last OpenGL context. Its globals go with it, and what they point to then looks
// like a leak. So under the sanitizers nothing is unloaded.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
