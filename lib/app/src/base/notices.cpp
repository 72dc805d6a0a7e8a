#include "app/base/notices.hpp"

#include <utility>

namespace sandglyph::app {

void Notices::post(const std::string& text, bool warning) {
    changed_ |= text != text_;
    text_ = text;
    warning_ = warning;
    question_ = false;
    age_ = {};
}

bool Notices::confirmed(const std::string& question) {
    if (!asking(question)) {
        warn(question);
        question_ = true;
        return false;
    }
    if (age_ < Seconds{0.5}) return false;
    inform("");
    return true;
}

bool Notices::update(Seconds elapsed) {
    if (!changed_) age_ += elapsed;
    if (age_ > Seconds{warning_ ? 10 : 4}) inform("");
    return std::exchange(changed_, false);
}

}  // namespace sandglyph::app
