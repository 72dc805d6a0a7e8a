#pragma once

#include "import/glib_handles.hpp"

#include <sandglyph/error.hpp>

#include <vips/vips.h>

namespace sandglyph::player {

/// The functions of libvips that the player uses. The library is not linked, because it takes several times as long to
/// load as the whole player does, and most runs read no picture.
struct Vips {
    /// Loads and starts the library at the first call. Throws Error if it is not installed.
    [[nodiscard]] static const Vips& library();

    /// Runs an operation that makes an image from one input. `arguments` are any other required ones, and then pairs of
    /// an option's name and its value. Throws Error with the cause.
    template <typename Input, typename... Arguments>
    GlibPtr<VipsImage> run(const char* operation, Input* input, Arguments... arguments) const {
        VipsImage* output = nullptr;
        if (call(operation, input, &output, arguments..., nullptr) != 0) throw Error{take_error()};
        return GlibPtr<VipsImage>{output};
    }

    /// Returns the first line of the library's error log, and clears the log.
    [[nodiscard]] std::string take_error() const;

    decltype(&vips_call) call;
    decltype(&vips_blob_new) blob_new;
    decltype(&vips_array_double_new) array_double_new;
    decltype(&vips_area_unref) area_unref;
    decltype(&vips_error_buffer_copy) error_buffer_copy;
    decltype(&vips_image_get_typeof) image_get_typeof;
    decltype(&vips_image_write_to_memory) image_write_to_memory;
};

}  // namespace sandglyph::player
