#pragma once

#include "app/panels/film_panel.hpp"

#include <sandglyph/option_table.hpp>

#include <array>

namespace sandglyph::app {

/// The pages at the side of the word.
class WordPanel {
public:
    enum class Page { show, more, file, film };
    static constexpr std::array tabs{"Design", "More", "File", "Export"};

    /// What differs between front ends.
    struct Host {
        std::function<void()> choose_logo;  ///< The choice is for `slide`.
        std::function<void()> choose_font;  ///< The choice comes back by `use_font`.
        std::function<void()> lay_out_files;
        std::function<void()> lay_out_export;  ///< It may change the settings, which the panel then applies.
        FilmOffer offer{};                     ///< of backgrounds and sounds
    };

    void lay_out(Form& form, WordModel& model, Page page, const Host& host);

    /// The slide that is being edited.
    [[nodiscard]] std::size_t slide(const Settings& settings) const {
        return std::min(slide_, settings.slides.size() - 1);
    }
    /// The font that is being edited: the film's, one slide's or the captions'.
    [[nodiscard]] std::string& font_in(Settings& settings) const;
    /// Says what that font is while it is empty.
    [[nodiscard]] std::string unset_font(const Settings& settings) const;

    void use_font(WordModel& model, const std::string& font);

private:
    [[nodiscard]] bool styles_one_slide(const Settings& settings) const;
    void lay_out_slide(Form& form, Settings& settings, const Host& host);
    void lay_out_order(Form& form, WordModel& model);
    void lay_out_presets(Form& form, Settings& settings);
    void lay_out_style(Form& form, WordModel& model, const Host& host);
    void lay_out_more(Form& form, WordModel& model);

    std::size_t slide_ = 0;
    bool wants_focus_ = false;
    bool wants_one_slide_ = false;
    bool chooses_caption_font_ = false;
    bool has_used_font_ = false;
    OptionGroup group_ = OptionGroup::playing;
    std::string search_;
};

/// Whether an option can change the film that the settings now make.
[[nodiscard]] bool has_effect(std::string_view name, const Settings& settings);
/// Lays out the control of one option, if that has an effect or is to stand out as `changed`.
void lay_out_option(Form& form, WordModel& model, std::string_view name, bool changed = false);
/// Lays out a picker, a field and the logo's colours. `value` is a colour as it would be typed, or "auto".
void lay_out_colour(Form& form, const WordModel& model, const std::string& label, const std::string& value,
                    const std::function<void(const std::string&)>& set, Form::Tone tone = Form::Tone::plain);

/// Pauses, and goes to the frame of an export that is this many further on.
void step_frames(WordModel& model, int count);

/// The controls under the word: a row of buttons and of the shot's lengths, and the timeline. A drag along that scrubs,
/// and a drag of the end of a part times it.
class PlayBar {
public:
    /// `last_row` is the row that the timeline starts. Returns whether that is held, in which case the film must wait.
    bool lay_out(Form& form, WordModel& model, const std::vector<float>& last_row = {});

    bool shows_guides = false;

private:
    void lay_out_buttons(Form& form, WordModel& model);

    std::optional<Form::Timeline::Drag> retiming_;  ///< while a handle is dragged
};

}  // namespace sandglyph::app
