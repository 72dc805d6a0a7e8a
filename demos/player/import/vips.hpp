#pragma once

#include "platform/pictures.hpp"

#include <sandglyph/error.hpp>

#include <vips/vips.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sandglyph::player {

using VipsPicture = std::unique_ptr<VipsImage, decltype(&g_object_unref)>;
using VipsAreaPtr = std::unique_ptr<VipsArea, decltype(&vips_area_unref)>;

/// A function of libvips, found by its name. Throws Error if the library or the function is missing.
template <typename Function>
struct VipsFunction {
    explicit VipsFunction(const char* name) : pointer{reinterpret_cast<Function*>(find_in_vips(name))} {
        if (pointer == nullptr) throw Error{std::string{"a library is too old: it lacks "} + name};
    }
    operator Function*() const { return pointer; }

    Function* pointer;
};

/// The functions of libvips that the player uses. The library is not linked, because it takes several times as long to
/// load as the whole player does, and most runs read no picture.
struct Vips {
    /// Loads and starts the library at the first call. Throws Error if it is not installed.
    [[nodiscard]] static const Vips& library();

    /// Runs an operation that makes an image from one input. `arguments` are any other required ones, and then pairs of
    /// an option's name and its value. Throws Error with the cause.
    template <typename Input, typename... Arguments>
    VipsPicture run(const char* operation, Input* input, Arguments... arguments) const {
        VipsImage* output = nullptr;
        if (call(operation, input, &output, arguments..., nullptr) != 0) throw Error{take_error()};
        return {output, object_unref};
    }

    /// Makes a loader's input, which does not copy the bytes. This also clears the log of remarks on earlier files.
    [[nodiscard]] VipsAreaPtr view_of(std::string_view bytes) const;

    /// libvips is lazy, so this is where a picture is decoded, and where a fault in its pixels shows.
    [[nodiscard]] app::Image decoded(VipsImage* picture) const;

    [[nodiscard]] std::string png_in_base64(const app::Image& image) const;

    /// Returns for how many milliseconds each frame of an animation is shown. It is empty for a still.
    [[nodiscard]] std::vector<int> delays_of(VipsImage* frames) const;

    /// Returns the first line of the library's error log, and clears the log.
    [[nodiscard]] std::string take_error() const;

    VipsFunction<int(const char*, ...)> call{"vips_call"};
    VipsFunction<decltype(vips_type_find)> type_find{"vips_type_find"};
    VipsFunction<decltype(vips_blob_new)> blob_new{"vips_blob_new"};
    VipsFunction<decltype(vips_array_double_new)> array_double_new{"vips_array_double_new"};
    VipsFunction<decltype(vips_area_unref)> area_unref{"vips_area_unref"};
    VipsFunction<decltype(vips_error_buffer_copy)> error_buffer_copy{"vips_error_buffer_copy"};
    VipsFunction<decltype(vips_image_get_typeof)> image_get_typeof{"vips_image_get_typeof"};
    VipsFunction<decltype(vips_image_write_to_memory)> image_write_to_memory{"vips_image_write_to_memory"};
    VipsFunction<decltype(g_object_unref)> object_unref{"g_object_unref"};
    VipsFunction<decltype(g_free)> free_memory{"g_free"};
};

}  // namespace sandglyph::player
