#pragma once

#include "app/panels/form.hpp"
#include "ui/widgets/controls.hpp"

namespace sandglyph::player {

/// Lays out lib/app's panels with the player's controls.
class PanelForm final : public app::Form {
public:
    explicit PanelForm(Controls& controls) : controls_{controls} {}

    [[nodiscard]] Controls& controls() { return controls_; }

    void row(std::vector<float> proportions) override;
    /// Has the next controls follow the cursor, with these widths in pixels.
    void fixed_row(std::vector<float> widths);
    void group(const std::string& name, const std::string& tip, const std::function<void()>& lay_out) override;
    void heading(const std::string& text) override;
    void text(const std::string& text, Tone tone) override;
    bool button(const Button& button) override;
    bool tile(const Button& button, const Thumbnail& picture) override;
    bool toggle(const std::string& label, bool& on, Tone tone) override;
    bool slider(const Slider& slider, int& value) override;
    bool bar(const Bar& bar, float& fraction) override;
    bool colour(const std::string& label, Colour& colour, Tone tone) override;
    bool list(const std::string& name, const std::vector<std::string>& entries, std::size_t& selected) override;
    std::optional<Timeline::Drag> timeline(const Timeline& timeline) override;
    bool live_field(const std::string& label, std::string& text) override;
    void lines(const std::string& label, std::string& text) override;
    std::optional<std::string> field(const std::string& label, const std::string& text) override;
    void value_field(const std::string& hint, const std::string& value,
                     const std::function<void(const std::string&)>& set) override;
    [[nodiscard]] bool is_idle() const override;

private:
    [[nodiscard]] bool in_row() const { return column_ < widths_.size(); }
    /// Moves to where the next control goes, and returns its width.
    float next_cell();
    /// Follows a drag of the end of a span. The timeline's track must be the last item.
    std::optional<Timeline::Drag> drag_end(const Timeline& timeline);

    Controls& controls_;
    std::vector<float> widths_;
    std::size_t column_ = 0;
    float cell_left_ = 0;
    ImGuiID typed_in_ = 0;  ///< the `field` that is being typed in
    std::string typed_;
    std::optional<std::size_t> held_span_;
};

}  // namespace sandglyph::player
