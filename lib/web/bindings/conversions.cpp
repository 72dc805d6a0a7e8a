#include "conversions.hpp"

#include "base/limits.hpp"

#include <emscripten/bind.h>

namespace sandglyph::web {
namespace {

/// Gives the message of an exception that has reached TypeScript.
std::string message_of(std::uintptr_t thrown) {
    return reinterpret_cast<const std::exception*>(thrown)->what();  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

std::vector<detail::NamedValue> to_named_values(const val& pairs) {
    std::vector<detail::NamedValue> values;
    for (const val& pair : emscripten::vecFromJSArray<val>(pairs))
        values.push_back({pair[0].as<std::string>(), pair[1].as<std::string>()});
    return values;
}

val to_pairs(const std::vector<detail::NamedValue>& values) {
    val pairs = val::array();
    for (const auto& [name, value] : values) pairs.call<void>("push", val::array(std::vector{name, value}));
    return pairs;
}

std::shared_ptr<const Logo> to_logo(const val& image_data, std::string name) {
    const Size size{image_data["width"].as<int>(), image_data["height"].as<int>()};
    detail::check_logo_size(size);
    const auto bytes = image_data["data"]["length"].as<unsigned>();
    const auto logo = std::make_shared<Logo>(Logo{size, std::vector<Colour>(bytes / sizeof(Colour)), std::move(name)});
    val{emscripten::typed_memory_view(bytes, &logo->pixels.front().r)}.call<void>("set", image_data["data"]);
    return logo;
}

val view_as_image_data(Size size, std::span<const Colour> pixels) {
    const val bytes{emscripten::typed_memory_view(pixels.size_bytes(), &pixels.front().r)};
    const val clamped = val::global("Uint8ClampedArray").new_(bytes["buffer"], bytes["byteOffset"], bytes["length"]);
    return val::global("ImageData").new_(clamped, size.width, size.height);
}

val to_image_data(const app::Image& image) {
    const Size size = image.size();
    return val::global("ImageData")
        .new_(view_as_image_data(size, image.pixels())["data"].call<val>("slice"), size.width, size.height);
}

std::string to_css(Colour colour) {
    std::string text = "#";
    for (const unsigned channel : {colour.r, colour.g, colour.b, colour.a})
        text += {"0123456789abcdef"[channel / 16], "0123456789abcdef"[channel % 16]};
    return text;
}

EMSCRIPTEN_BINDINGS(errors) {
    emscripten::function("messageOf", message_of);
}

}  // namespace sandglyph::web
