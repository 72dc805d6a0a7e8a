#pragma once

#include "tuning/settings_page.hpp"
#include "tuning/slides_page.hpp"

namespace player {

/// The pages at the side of the word.
class TuningPanel {
public:
    explicit TuningPanel(const std::filesystem::path& settings_file) : file_{settings_file} {}

    /// Saves to the file in use, or turns to the page on which to name one.
    void save(Tuner& tuner);
    void lay_out(Tuner& tuner);

private:
    enum class Page { slides, shape, look, motion, file };

    Page page_ = Page::slides;
    SlidesPage slides_;
    SettingsPage file_;
};

}  // namespace player
