#pragma once

#include <sandglyph/types.hpp>

#include <SFML/System/Time.hpp>

#include <exception>
#include <string>

namespace sandglyph::player {

/// One message at a time, shown for a while over the foot of the grid.
class Notices {
public:
    void inform(const std::string& text) { post(text, false); }
    void warn(const std::string& text) { post(text, true); }

    /// Runs an action, and shows the cause if it fails. Returns whether it worked.
    template <typename Action>
    bool attempt(Action&& action) {
        try {
            action();
            return true;
        } catch (const std::exception& error) {
            warn(error.what());
            return false;
        }
    }

    /// The first time it shows the question. Asked again while that shows, later than a double click, it returns true.
    [[nodiscard]] bool confirmed(const std::string& question);

    [[nodiscard]] bool asking() const { return question_; }
    [[nodiscard]] bool asking(const std::string& question) const { return question_ && text_ == question; }

    /// Returns whether the message has come or gone.
    bool update(sf::Time elapsed);
    void lay_out(Rect area) const;

private:
    void post(const std::string& text, bool warning);

    std::string text_;
    bool warning_ = false;
    bool question_ = false;
    bool changed_ = false;
    sf::Time age_;
};

}  // namespace sandglyph::player
