#pragma once

#include <glib-object.h>

#include <memory>
#include <string>

namespace sandglyph::player {

struct Unref {
    void operator()(void* object) const { g_object_unref(object); }
};

template <typename Object>
using GlibPtr = std::unique_ptr<Object, Unref>;

/// Takes the error of one GLib call.
class GlibError {
public:
    GlibError() = default;
    GlibError(const GlibError&) = delete;
    GlibError& operator=(const GlibError&) = delete;
    ~GlibError() { g_clear_error(&error_); }

    [[nodiscard]] GError** slot() { return &error_; }
    [[nodiscard]] std::string cause() const {
        const std::string message = error_ != nullptr ? error_->message : "no cause given";
        return message.substr(0, message.find('\n'));
    }

private:
    GError* error_ = nullptr;
};

}  // namespace sandglyph::player
