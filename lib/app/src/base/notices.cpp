#include "app/base/notices.hpp"

#include "ui/window/overlays.hpp"
#include "ui/window/theme.hpp"

#include <algorithm>
#include <utility>

namespace sandglyph::player {

void Notices::post(const std::string& text, bool warning) {
    changed_ |= text != text_;
    text_ = text;
    warning_ = warning;
    question_ = false;
    age_ = sf::Time::Zero;
}

bool Notices::confirmed(const std::string& question) {
    if (!asking(question)) {
        warn(question);
        question_ = true;
        return false;
    }
    if (age_ < sf::seconds(0.5F)) return false;
    inform("");
    return true;
}

bool Notices::update(sf::Time elapsed) {
    if (!changed_) age_ += elapsed;
    if (age_ > sf::seconds(warning_ ? 10 : 4)) inform("");
    return std::exchange(changed_, false);
}

void Notices::lay_out(Rect area) const {
    if (text_.empty()) return;
    const float wrap = std::max(em(8), std::min(em(44), static_cast<float>(area.width()) - em(4)));
    const ImVec2 size = ImGui::CalcTextSize(text_.c_str(), nullptr, false, wrap);
    const ImVec2 corner{(static_cast<float>(area.left + area.right) - size.x) / 2,
                        static_cast<float>(area.bottom) - size.y - em(1.6F)};
    show_card({corner.x - em(1), corner.y - em(0.6F)}, {size.x + em(2), size.y + em(1.2F)})
        .AddText(ImGui::GetFont(), em(1), corner, warning_ ? theme::bad : theme::text, text_.c_str(), nullptr, wrap);
}

}  // namespace sandglyph::player
