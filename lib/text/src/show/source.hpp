#pragma once

#include <sandglyph/show.hpp>
#include "depth/depth_painter.hpp"
#include "show/ticker.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace sandglyph::detail {

/// The options that an effect plays by.
struct FilmLook {
    Options options;
    std::vector<Options> styles{};  ///< one for each slide if their presets differ, or else none

    friend bool operator==(const FilmLook&, const FilmLook&) = default;
};

/// Settings that have been fitted to a canvas: all that an Effect is made from.
struct Film {
    Sequence shapes;
    FilmLook look;
    std::vector<std::string> warnings{};
    bool on_paper = false;      ///< whether the logos have been given a light background
    bool is_blank = false;      ///< whether its shape only stands for nothing
    bool is_as_drawn = false;   ///< whether it has the levels that a drawable sent to the screen, which may not be sRGB
    bool needs_shadow = false;  ///< whether its backdrop would make a shape hard to read
    std::shared_ptr<const Logo> first_logo{};               ///< as it was loaded
    std::function<Picture(const Picture&)> add_backdrop{};  ///< is empty if there is none
    /// Is set for a feed, whose effect is made by a ticker and not from the shapes. It takes the feed's time.
    std::function<std::unique_ptr<Ticker>(Seconds)> make_ticker{};
};

/// Turns settings into a film. Each kind is a class of its own so that a program links only those that it uses, which
/// keeps the web's element small.
class FilmSource {
public:
    FilmSource() = default;
    FilmSource(const FilmSource&) = delete;
    FilmSource& operator=(const FilmSource&) = delete;
    virtual ~FilmSource() = default;

    /// May be called on any thread. Throws Error if the canvas, an option or a slide cannot be used.
    [[nodiscard]] virtual Film fit(const Settings& settings, Size canvas) const = 0;
    /// The look that a film of this source has under settings that leave its shapes as they are.
    [[nodiscard]] virtual FilmLook look_of(const Settings& settings, const Film& film) const = 0;
    /// Whether it sets whatever text the settings have. If not, a new text goes to the source for settings.
    [[nodiscard]] virtual bool sets_any_text() const { return false; }
    /// Is null if its films are always flat.
    [[nodiscard]] virtual DepthPainterMaker depth_painter_maker() const = 0;
};

/// What a Show is asked to play.
struct ShowRequest {
    std::shared_ptr<const FilmSource> source;
    Settings settings;
    Size canvas;
    Seconds feed_time{};  ///< how long ago the settings' feed began, if they have one

    [[nodiscard]] Film fit() const { return source->fit(settings, canvas); }
};

/// The source that plays all that settings can say, with the host's pictures. It keeps those of its last film.
[[nodiscard]] std::shared_ptr<const FilmSource> settings_source(ShowHost host);

/// Asks for slides whose pictures are already decoded, and which all have the same options.
[[nodiscard]] ShowRequest request_for(std::vector<Slide> slides, Size canvas, const Options& options);

/// The options that all the slides start from. With a backdrop, the sand draws no background of its own. With a
/// photograph, pictures get most of the frame. In the in-out mode, a shape that the user has not placed is centred.
[[nodiscard]] Options options_to_show(const Settings& settings);

/// Changes the options so that no grain moves: a shape fades out, and the next fades in.
[[nodiscard]] Options with_reduced_motion(Options options);

}  // namespace sandglyph::detail
