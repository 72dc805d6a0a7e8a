#include "ui/word/option_controls.hpp"

#include "app/options/slider_scale.hpp"
#include "options/option_text.hpp"
#include "storage/settings_file.hpp"
#include "ui/window/theme.hpp"

#include <sandglyph/error.hpp>

#include <array>

namespace sandglyph::player {
namespace {

using namespace detail;

/// One option's row of the page.
class OptionControl {
public:
    OptionControl(WordContext& context, const OptionRow& row, bool changed)
        : controls_{context.controls},
          before_typing_{context.before_typing},
          row_{row},
          options_{context.settings.options},
          label_{caption_from(row.name)},
          text_colour_{changed ? theme::accent : theme::text} {}

    void lay_out() {
        ImGui::PushID(label_.c_str());
        ImGui::BeginGroup();
        std::visit([&](auto member) { lay_out(options_.*member); }, row_.member);
        ImGui::EndGroup();
        if (ImGui::IsItemHovered() && !ImGui::IsAnyItemActive()) show_tip(tip());
        ImGui::PopID();
    }

private:
    template <typename Value>
    void lay_out(Value& value) {
        if constexpr (std::is_same_v<Value, bool>) {
            ImGui::PushStyleColor(ImGuiCol_Text, text_colour_);
            controls_.toggle(label_.c_str(), value);
            ImGui::PopStyleColor();
        } else if constexpr (std::is_enum_v<Value>) {
            show_text(label_, text_colour_);
            if (const auto chosen = controls_.choice(names_of(value), static_cast<std::size_t>(value)))
                value = static_cast<Value>(*chosen);
        } else if constexpr (std::is_same_v<Value, Colour>) {
            lay_out_colour(value);
        } else if (row_.range.bounded()) {
            lay_out_number(std::is_same_v<Value, int> || std::is_same_v<Value, std::optional<int>>);
        } else {
            ImGui::AlignTextToFramePadding();
            show_text(label_, text_colour_);
            ImGui::SameLine(em(3.4F));
            lay_out_field(std::is_same_v<Value, std::string> ? "A family, or a file's path" : "0");
        }
    }

    void lay_out_number(bool whole) {
        const SliderScale scale{row_.range};
        const std::optional<double> number = number_of(row_, options_);
        float fraction = number ? scale.fraction_of(*number) : 0;
        if (controls_.bar(label_, text_colour_, fraction, scale.fraction_of(0),
                          ImGui::GetContentRegionAvail().x - em(5.3F))) {
            set_option(row_, options_, label_, format_number(scale.number_at(fraction, whole, number)));
        }
        ImGui::SameLine();
        lay_out_field("auto");
    }

    void lay_out_colour(Colour& colour) {
        if (controls_.button(label_.c_str(), {.width = ImGui::GetContentRegionAvail().x - em(5.3F),
                                              .swatch = to_imgui(colour),
                                              .text_colour = text_colour_})) {
            ImGui::OpenPopup("picker");
        }
        if (ImGui::BeginPopup("picker")) {
            const ImVec4 levels = ImGui::ColorConvertU32ToFloat4(to_imgui(colour));
            std::array rgb{levels.x, levels.y, levels.z};
            ImGui::SetNextItemWidth(em(13));
            if (ImGui::ColorPicker3("##picker", rgb.data(),
                                    ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview |
                                        ImGuiColorEditFlags_NoSmallPreview)) {
                colour = {to_channel(255 * rgb[0]), to_channel(255 * rgb[1]), to_channel(255 * rgb[2])};
            }
            ImGui::EndPopup();
        }
        ImGui::SameLine();
        lay_out_field("#rrggbb");
    }

    /// It takes what the option's flag does, as it is typed.
    void lay_out_field(const char* hint) {
        const std::string shown = format_option(row_, options_);
        std::string typed = shown;
        if (controls_.field(hint, typed, ImGui::GetContentRegionAvail().x)) controls_.focus().move_to(Focus::grid);
        if (ImGui::IsItemActivated()) before_typing_ = shown;
        if (typed == shown) return;
        try {
            set_option(row_, options_, label_, typed.empty() && row_.range.bounded() ? "auto" : typed);
        } catch (const Error& error) {
            // Or else 25000, which is out of range, would leave the 2500 that was typed on the way.
            set_option(row_, options_, label_, before_typing_);
            if (!typed.empty()) show_text(error.what(), theme::bad);
        }
    }

    [[nodiscard]] std::string tip() const {
        const std::string range = "\n" + format_range(row_.range) + ", " + std::string{row_.unit};
        return std::string{row_.help} + (row_.range.bounded() ? range : "");
    }

    Controls& controls_;
    std::string& before_typing_;
    const OptionRow& row_;
    Options& options_;
    std::string label_;
    ImU32 text_colour_;
};

}  // namespace

void lay_out_options(WordContext& context, std::initializer_list<OptionGroup> groups) {
    const Options unchanged = player_preset(context.settings.preset);
    const Options before = context.settings.options;
    Options& options = context.settings.options;
    const auto any_differs = [&](OptionGroup group, const Options& other) {
        return std::ranges::any_of(
            option_table(), [&](const OptionRow& row) { return row.group == group && differs(row, options, other); });
    };
    for (const OptionGroup group : groups) {
        ImGui::PushID(static_cast<int>(group));
        ImGui::Dummy({0, em(0.1F)});
        ImGui::AlignTextToFramePadding();
        show_text(name_of(group), theme::quiet);
        ImGui::SameLine(ImGui::GetContentRegionAvail().x - em(4.4F));
        const bool reset = context.controls.button(
            "Reset", {.width = em(4.4F), .enabled = any_differs(group, unchanged), .tip = "To the preset's values"});
        for (const OptionRow& row : option_table()) {
            if (row.group != group) continue;
            if (reset) copy_option(row, options, unchanged);
            OptionControl{context, row, differs(row, options, unchanged)}.lay_out();
        }
        if (any_differs(group, before)) context.apply();
        ImGui::PopID();
    }
}

}  // namespace sandglyph::player
