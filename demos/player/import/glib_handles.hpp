#pragma once

#include <glib-object.h>

#include <memory>
#include <string>

namespace player {

struct Unref {
    void operator()(void* object) const { g_object_unref(object); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, Unref>;

/// Takes the error of one GLib call.
class Failure {
public:
    Failure() = default;
    Failure(const Failure&) = delete;
    Failure& operator=(const Failure&) = delete;
    ~Failure() { g_clear_error(&error_); }

    [[nodiscard]] GError** slot() { return &error_; }
    [[nodiscard]] bool is(GQuark domain, int code) const { return g_error_matches(error_, domain, code) != FALSE; }
    [[nodiscard]] std::string cause() const {
        const std::string message = error_ != nullptr ? error_->message : "no cause given";
        return message.substr(0, message.find('\n'));
    }

private:
    GError* error_ = nullptr;
};

}  // namespace player
