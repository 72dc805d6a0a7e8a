#include "ui/window/overlays.hpp"

#include "ui/window/theme.hpp"

#include <algorithm>

namespace sandglyph::player {

ImDrawList& show_card(ImVec2 corner, ImVec2 size) {
    ImDrawList& canvas = *ImGui::GetForegroundDrawList();
    const ImVec2 bottom_right{corner.x + size.x, corner.y + size.y};
    canvas.AddRectFilled(corner, bottom_right, theme::card, em(0.6F));
    canvas.AddRect(corner, bottom_right, theme::line, em(0.6F));
    return canvas;
}

void show_badge(const char* text) {
    show_card({em(1), em(1)}, {ImGui::CalcTextSize(text).x + em(1.6F), em(2)})
        .AddText({em(1.8F), em(1.5F)}, theme::accent, text);
}

void show_notice(const app::Notices& notices, Rect area) {
    if (notices.text().empty()) return;
    const char* const text = notices.text().c_str();
    const float wrap = std::max(em(8), std::min(em(44), static_cast<float>(area.width()) - em(4)));
    const ImVec2 size = ImGui::CalcTextSize(text, nullptr, false, wrap);
    const ImVec2 corner{(static_cast<float>(area.left + area.right) - size.x) / 2,
                        static_cast<float>(area.bottom) - size.y - em(1.6F)};
    show_card({corner.x - em(1), corner.y - em(0.6F)}, {size.x + em(2), size.y + em(1.2F)})
        .AddText(ImGui::GetFont(), em(1), corner, notices.is_warning() ? theme::bad : theme::text, text, nullptr, wrap);
}

void show_help(const app::KeyTable& keys) {
    float keys_width = 0;
    float action_width = 0;
    for (const app::KeyRow& row : keys) {
        keys_width = std::max(keys_width, ImGui::CalcTextSize(row.label.c_str()).x);
        action_width = std::max(action_width, ImGui::CalcTextSize(row.help.c_str()).x);
    }
    const float margin = em(1.5F);

    const auto rows = static_cast<float>(keys.size());
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float pitch = std::clamp((window.y - 2 * margin) / rows, em(0.9F), em(1.45F));
    const ImVec2 size{keys_width + action_width + 3 * margin, rows * pitch + 2 * margin};

    const ImVec2 corner{std::max(0.0F, (window.x - size.x) / 2), std::max(0.0F, (window.y - size.y) / 2)};

    ImDrawList& canvas = show_card(corner, size);
    float y = corner.y + margin;
    for (const app::KeyRow& row : keys) {
        canvas.AddText({corner.x + margin, y}, theme::accent, row.label.c_str());
        canvas.AddText({corner.x + keys_width + 2 * margin, y}, theme::text, row.help.c_str());
        y += pitch;
    }
}

}  // namespace sandglyph::player
