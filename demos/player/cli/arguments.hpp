#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's own
class App;
}

namespace sandglyph::player {

/// The flags of one command. Values stay text, so that every message about them has the same form.
class Arguments {
public:
    enum class Listed { always, in_full_help };

    struct Given {
        std::string flag;  ///< empty for a word
        std::string value;
    };

    /// `usage` is what follows the program's name.
    Arguments(const std::string& usage, const std::string& description);
    ~Arguments();

    void add_value(const std::string& names, const std::string& kind, const std::string& help,
                   Listed listed = Listed::always);
    /// Adds a flag that may be given many times, and whose position among the words matters.
    void add_repeatable(const std::string& name, const std::string& kind, const std::string& help);
    void add_switch(const std::string& names, const std::string& help);

    /// `suggest(flag)` gives what to add to the message about an unknown flag.
    void suggest_with(std::string (*suggest)(const std::string&)) { suggest_ = suggest; }

    /// Returns false if help was asked for, and has been printed. Throws Error for an unknown or incomplete flag.
    [[nodiscard]] bool parse(std::vector<std::string> arguments);

    /// Returns the last value that was given for a flag.
    [[nodiscard]] std::optional<std::string> value(const std::string& flag) const;
    [[nodiscard]] std::vector<std::string> values(const std::string& flag) const;
    /// A flag that the command does not take was not given.
    [[nodiscard]] bool has(const std::string& flag) const;
    /// Returns the arguments that are not flags, exactly as they were typed.
    [[nodiscard]] const std::vector<std::string>& words() const { return words_; }
    /// Returns the words and the repeatable flags, in the order in which they were typed.
    [[nodiscard]] std::vector<Given> in_order() const;

private:
    void print_help(bool full) const;

    std::string heading_;
    std::unique_ptr<CLI::App> parser_;
    std::vector<std::string> words_;
    std::vector<std::pair<std::size_t, Given>> repeated_;  ///< each with the number of words before it
    std::string (*suggest_)(const std::string&) = nullptr;
};

}  // namespace sandglyph::player
