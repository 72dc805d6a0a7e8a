#pragma once

#include <glib-object.h>

#include <memory>
#include <string>

namespace player {

template <typename Object>
using Owned = std::unique_ptr<Object, decltype([](Object* object) { g_object_unref(object); })>;

/// Takes the error of one GLib call.
class Failure {
public:
    Failure() = default;
    Failure(const Failure&) = delete;
    Failure& operator=(const Failure&) = delete;
    ~Failure() { g_clear_error(&error_); }

    [[nodiscard]] GError** slot() { return &error_; }
    [[nodiscard]] std::string cause() const {
        const std::string message = error_ != nullptr ? error_->message : "no cause given";
        return message.substr(0, message.find('\n'));
    }

private:
    GError* error_ = nullptr;
};

}  // namespace player
