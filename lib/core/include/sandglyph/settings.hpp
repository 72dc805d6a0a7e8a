#pragma once

#include <sandglyph/error.hpp>
#include <sandglyph/options.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace sandglyph {

/// What a settings file holds: what to show, and how.
struct Settings {
    /// A text, or the path of a logo with the text as its caption.
    struct Slide {
        std::string text{};
        std::string logo{};
        bool photo = false;  ///< Whether `logo` is a photograph, which is shown large, whole and sharp.
        // Each of these, if it is set, replaces the film's own for this slide.
        std::optional<Colour> colour{};
        std::string font{};
        std::optional<Preset> preset{};
        std::string caption{};  ///< A smaller line under the text.

        friend bool operator==(const Slide&, const Slide&) = default;
    };

    /// What the player adds to the film, or asks of an export of it.
    struct Film {
        static constexpr std::string_view own_sound = "auto";

        std::string backdrop{};                   ///< The path of a picture or a video, or empty for none.
        std::string sound{};                      ///< A file's path, `own_sound`, or empty for none.
        std::optional<std::uint64_t> max_size{};  ///< bytes
        std::optional<int> quality{};             ///< from 1 to 100
        std::optional<Size> size{};
        std::optional<double> fps{};
        bool mixes_own_sound = false;  ///< Whether the sand's own sound is mixed with the file that `sound` names.

        [[nodiscard]] bool has_music() const { return !sound.empty() && sound != own_sound; }
        [[nodiscard]] bool has_own_sound() const { return has_music() ? mixes_own_sound : !sound.empty(); }

        friend bool operator==(const Film&, const Film&) = default;
    };

    /// Text that changes by itself, in place of a slide's own. The first slide that is no photograph gives a logo to
    /// stand above it, and a text, which is a clock's heading or what follows a countdown. Either may be empty.
    struct Feed {
        enum class Kind {
            clock,      ///< The value is a format of strftime, or empty for hours and minutes.
            countdown,  ///< The value is a length of time, such as "5:00".
            until,      ///< The value is a local time or date, such as "18:30".
            watch,      ///< The value is the path of a text file.
        };

        Kind kind = Kind::clock;
        std::string value{};

        friend bool operator==(const Feed&, const Feed&) = default;
    };

    std::vector<Slide> slides{};
    Preset preset = Preset::dune;
    Options options{};  ///< The preset's, with the file's changes.
    Film film{};
    std::optional<Feed> feed{};
    bool reduced_motion = false;  ///< Whether shapes only fade in and out, so that no grain moves.
    /// The names of options that were asked for at the preset's own value. Such a value is otherwise no choice, and
    /// gives way to what suits the mode, a photograph, a feed or the machine.
    std::set<std::string, std::less<>> pinned{};

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// The settings that the player starts with: the text SAND in a preset, with its background drawn.
[[nodiscard]] Settings default_settings(Preset name = Preset::sandstone);

/// Changes to another preset, and keeps every option that had been changed from the old one.
void change_preset(Settings& settings, Preset name);

/// Starts or ends a feed. The default text is neither a heading nor a final text, so it goes and comes back.
/// A new countdown clears the duration, which was another film's and would end it before zero.
void set_feed(Settings& settings, std::optional<Settings::Feed> feed);

[[nodiscard]] bool has_photos(const Settings& settings);

/// Whether a slide has neither a text nor a logo.
[[nodiscard]] inline bool is_blank(const Settings::Slide& slide) {
    return slide.text.empty() && slide.logo.empty();
}

/// Replaces the path of every file that the settings name with what `change` makes of it.
void change_paths(Settings& settings, const std::function<std::string(const std::string&)>& change);

/// Puts the folder of a settings file in front of each relative path that the file held.
void resolve_paths(Settings& settings, std::string_view folder);

/// Reads settings in format version 1, 2 or 3. What the file leaves out is as in `default_settings`, so there is at
/// least one slide. Paths are left as they were written. Throws Error, naming the key at fault.
[[nodiscard]] Settings settings_from_json(std::string_view json);

/// Writes all that differs from the preset, in format version 3.
/// Throws Error if a value could not be read again, or a text is not UTF-8.
[[nodiscard]] std::string settings_to_json(const Settings& settings);

}  // namespace sandglyph
