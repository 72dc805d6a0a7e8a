#include "import/vips.hpp"

#include <algorithm>

namespace sandglyph::player {
namespace {

Vips start_vips() {
    const Vips vips;
    // Its warnings are about details of files that it has read all the same.
    const GLogFunc ignore = [](const gchar*, GLogLevelFlags, const gchar*, gpointer) {};
    VipsFunction<decltype(g_log_set_handler)>{"g_log_set_handler"}("VIPS", G_LOG_LEVEL_WARNING, ignore, nullptr);
    if (VipsFunction<decltype(vips_init)>{"vips_init"}("sandglyph") != 0)
        throw Error{"libvips cannot start: " + vips.take_error()};
    // A cached operation would outlive the bytes that it reads.
    VipsFunction<decltype(vips_cache_set_max)>{"vips_cache_set_max"}(0);
    // With several threads, a decoder's error is sometimes lost, and a picture that is cut off passes as whole.
    VipsFunction<decltype(vips_concurrency_set)>{"vips_concurrency_set"}(1);
    return vips;
}

}  // namespace

const Vips& Vips::library() {
    static const Vips vips = start_vips();
    return vips;
}

VipsAreaPtr Vips::view_of(std::string_view bytes) const {
    static_cast<void>(take_error());
    return {reinterpret_cast<VipsArea*>(blob_new(nullptr, bytes.data(), bytes.size())), area_unref};
}

app::Image Vips::decoded(VipsImage* picture) const {
    const VipsPicture bytes = run("cast", picture, VIPS_FORMAT_UCHAR);
    std::size_t length = 0;
    const std::unique_ptr<void, decltype(&g_free)> memory{image_write_to_memory(bytes.get(), &length), free_memory};
    if (!memory) throw Error{take_error()};
    if (bytes->Bands < 3) throw Error{"its colours are of an unknown kind"};
    app::Image image{{bytes->Xsize, bytes->Ysize}};
    for (const auto* from = static_cast<const std::uint8_t*>(memory.get()); Colour & pixel : image.pixels()) {
        pixel = {from[0], from[1], from[2], bytes->Bands > 3 ? from[3] : std::uint8_t{255}};
        from += bytes->Bands;
    }
    return image;
}

std::string Vips::png_in_base64(const app::Image& image) const {
    const VipsFunction<decltype(vips_image_new_from_memory)> from_memory{"vips_image_new_from_memory"};
    const auto [width, height] = image.size();
    const VipsPicture picture{
        from_memory(image.pixels().data(), image.pixels().size_bytes(), width, height, 4, VIPS_FORMAT_UCHAR),
        object_unref};
    VipsArea* saved = nullptr;
    if (call("pngsave_buffer", picture.get(), &saved, "compression", 1, nullptr) != 0) throw Error{take_error()};
    const VipsAreaPtr png{saved, area_unref};
    const VipsFunction<decltype(g_base64_encode)> encode{"g_base64_encode"};
    return std::unique_ptr<char, decltype(&g_free)>{encode(static_cast<guchar*>(png->data), png->length), free_memory}
        .get();
}

std::vector<int> Vips::delays_of(VipsImage* frames) const {
    int* first = nullptr;
    int count = 0;
    if (image_get_typeof(frames, "delay") != 0)
        VipsFunction<decltype(vips_image_get_array_int)>{"vips_image_get_array_int"}(frames, "delay", &first, &count);
    std::vector<int> delays(first, first + count);
    // Browsers show a frame of 10 ms or less for 100 ms.
    std::ranges::replace_if(
        delays, [](int delay) { return delay <= 10; }, 100);
    return delays;
}

std::string Vips::take_error() const {
    const std::unique_ptr<char, decltype(&g_free)> log{error_buffer_copy(), free_memory};
    std::string lines = log.get();
    // libheif looks past the end of a good file too, and its cause comes after the remarks on that.
    while (lines.find("bad seek") < lines.find('\n') && lines.find('\n') + 1 < lines.size())
        lines.erase(0, lines.find('\n') + 1);
    return lines.empty() ? "no cause given" : lines.substr(0, lines.find('\n'));
}

}  // namespace sandglyph::player
