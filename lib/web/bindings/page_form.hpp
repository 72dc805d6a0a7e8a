#pragma once

#include "app/base/notices.hpp"
#include "app/panels/form.hpp"

#include <nlohmann/json.hpp>

namespace sandglyph::web {

/// Lays a panel out as a list of controls, which demos/web/src/form.ts turns into HTML. It may carry one use of a
/// control, which the panel then acts on.
class PageForm final : public app::Form {
public:
    struct Use {
        std::string control;  ///< the id of the control, or empty if the user has let go of it
        std::string value;
    };

    explicit PageForm(std::optional<Use> use = {}) : use_{std::move(use)} {}

    void row(std::vector<float> proportions) override;
    void group(const std::string& name, const std::string& tip, const std::function<void()>& lay_out) override;
    void heading(const std::string& text) override;
    void text(const std::string& text, Tone tone) override;
    bool button(const Button& button) override { return tile(button, {}); }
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
    [[nodiscard]] bool is_idle() const override { return use_ && use_->control.empty(); }

    [[nodiscard]] std::string to_json() const;

private:
    /// Lists a control. Returns the value that the user has given it, if this is the one that was used.
    const std::string* add(const char* kind, const std::string& name, nlohmann::json control);
    void add_field(const char* kind, const std::string& label, std::string& text);
    /// Returns the value that the user has given to a part of the last control, such as its key Enter.
    [[nodiscard]] const std::string* use_of(const std::string& part) const;

    std::optional<Use> use_;
    nlohmann::json controls_ = nlohmann::json::array();
    std::vector<float> widths_;  ///< of the rest of the row, as fractions, with the last first
    std::string group_;
    std::string group_tip_;
};

/// Writes JSON for TypeScript to parse. A message may quote a broken file, and so need not be UTF-8.
[[nodiscard]] std::string dump(const nlohmann::json& json);
[[nodiscard]] nlohmann::json to_json(const app::Notices& notices);

}  // namespace sandglyph::web
