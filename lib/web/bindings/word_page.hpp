#pragma once

#include "app/panels/keys.hpp"
#include "app/panels/word_panels.hpp"
#include "app/word/pointer_tool.hpp"
#include "app/word/word_model.hpp"
#include "canvas.hpp"
#include "page_form.hpp"

#include <map>

namespace sandglyph::web {

/// The page's word, or its clock. demos/web/src/page-module.ts declares its functions, and the host that it calls.
class WordPage {
public:
    static constexpr Size default_film_size{1920, 1080};
    static constexpr double default_fps = 60;

    /// `address` is the pairs of names and values that the address holds, and `space` the pixels that there are for the
    /// picture.
    WordPage(const val& host, const val& address, int space_width, int space_height, bool reduced_motion);

    /// Plays on and draws. New settings take effect only with `may_rebuild`, since that takes many frames' time.
    /// With `repeats`, a film that plays once starts again.
    void update(double seconds, int space_width, int space_height, bool may_rebuild, bool repeats);
    [[nodiscard]] std::string status() const;
    [[nodiscard]] std::string describe(const std::string& panel);
    void use(const std::string& panel, const std::string& control, const std::string& value);
    void notify(const std::string& text, bool is_warning);

    void press(int x, int y);
    void move(int x, int y);
    void release() { pointer_.release(); }
    /// Returns whether the key does anything.
    bool press_key(const app::KeyPress& key) { return app::press_key(app::word_keys(model_, {}), key); }

    [[nodiscard]] val address() const;
    // These throw Error if the file cannot be used.
    void open_settings(const std::string& json);
    void open_lines(const std::string& file);
    /// Shows a picture that the host now has.
    void use_logo(const std::string& name, bool came_with_settings);
    void use_font(const std::string& name);

    [[nodiscard]] const Settings& settings() const { return model_.settings; }
    [[nodiscard]] Seconds time_in_cycle();
    /// Unlike the preview's, this host throws Error for a picture that the page does not have.
    [[nodiscard]] ShowHost export_host();

private:
    [[nodiscard]] app::WordModel make_model(const Settings& settings, app::MotionPreference motion);
    [[nodiscard]] Settings read_address(const val& address);
    [[nodiscard]] Settings without_files(Settings settings);
    /// Returns null, and warns, if the page does not have the picture.
    [[nodiscard]] std::shared_ptr<const Logo> picture_of(const std::string& path, const Warn& warn);
    [[nodiscard]] Size canvas_for(const Settings& settings) const;
    void add_warning(const std::string& line) { warnings_ += (warnings_.empty() ? "" : "\n") + line; }

    void lay_out(PageForm& form, const std::string& panel);
    void lay_out_files(PageForm& form);
    void lay_out_export(PageForm& form);

    val host_;
    Size space_;
    std::string warnings_;  ///< since the last update
    std::map<std::string, std::shared_ptr<const Logo>> logos_;
    std::optional<Settings> unplayable_;  ///< the address's settings, if the page could not start with them
    app::WordModel model_;
    app::WordPanel panel_;
    app::PlayBar bar_;
    app::PointerTool pointer_;
    Canvas canvas_;
};

}  // namespace sandglyph::web
