#include "import/vips.hpp"

#include "platform/shared_library.hpp"

namespace sandglyph::player {
namespace {

Vips start_vips() {
    const SharedLibrary library{"vips", 42};
    const Vips vips{library.function<decltype(vips_call)>("vips_call"),
                    library.function<decltype(vips_blob_new)>("vips_blob_new"),
                    library.function<decltype(vips_array_double_new)>("vips_array_double_new"),
                    library.function<decltype(vips_area_unref)>("vips_area_unref"),
                    library.function<decltype(vips_error_buffer_copy)>("vips_error_buffer_copy"),
                    library.function<decltype(vips_image_get_typeof)>("vips_image_get_typeof"),
                    library.function<decltype(vips_image_write_to_memory)>("vips_image_write_to_memory")};
    // Its warnings are about details of files that it has read all the same.
    const GLogFunc ignore = [](const gchar*, GLogLevelFlags, const gchar*, gpointer) {};
    g_log_set_handler("VIPS", G_LOG_LEVEL_WARNING, ignore, nullptr);
    if (library.function<decltype(vips_init)>("vips_init")("sandglyph") != 0)
        throw Error{"libvips cannot start: " + vips.take_error()};
    // A cached operation would outlive the bytes that it reads.
    library.function<decltype(vips_cache_set_max)>("vips_cache_set_max")(0);
    return vips;
}

}  // namespace

const Vips& Vips::library() {
    static const Vips vips = start_vips();
    return vips;
}

std::string Vips::take_error() const {
    const std::unique_ptr<char, decltype(&g_free)> log{error_buffer_copy(), g_free};
    const std::string lines = log.get();
    return lines.empty() ? "no cause given" : lines.substr(0, lines.find('\n'));
}

}  // namespace sandglyph::player
