#pragma once

#include <sandglyph/types.hpp>

#include <exception>
#include <string>

namespace sandglyph::app {

/// The message that a front end shows the user. There is one at a time, and it goes away after a while.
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

    /// Shows a question and returns false. If the question shows already, and has for longer than a double click takes,
    /// takes it down and returns true.
    [[nodiscard]] bool confirmed(const std::string& question);

    [[nodiscard]] bool asking() const { return question_; }
    [[nodiscard]] bool asking(const std::string& question) const { return question_ && text_ == question; }

    /// Says that the user has gone on to something else. A warning then stays only until it has had time to be seen.
    void outdate_warning();

    /// Returns whether the message has come or gone.
    bool update(Seconds elapsed);

    /// The text is empty while there is no message.
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool is_warning() const { return warning_; }

private:
    void post(const std::string& text, bool warning);

    std::string text_;
    bool warning_ = false;
    bool question_ = false;
    bool changed_ = false;
    Seconds age_{};
    Seconds lifetime_{};
};

}  // namespace sandglyph::app
