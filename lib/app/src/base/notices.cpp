#include "app/base/notices.hpp"

#include <utility>

namespace sandglyph::app {

void Notices::post(const std::string& text, bool warning) {
    changed_ |= text != text_;
    text_ = text;
    warning_ = warning;
    question_ = false;
    age_ = {};
    lifetime_ = Seconds{warning ? 10 : 4};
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

void Notices::outdate_warning() {
    if (warning_ && !question_) lifetime_ = Seconds{2};
}

bool Notices::update(Seconds elapsed) {
    if (!changed_) age_ += elapsed;
    if (age_ > lifetime_) inform("");
    return std::exchange(changed_, false);
}

}  // namespace sandglyph::app
