#include "cli/arguments.hpp"

#include "platform/console.hpp"
#include "platform/user.hpp"

#include <sandglyph/error.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cctype>

namespace sandglyph::player {
namespace {

constexpr const char* tuning_group = "Tuning";

bool looks_like_flag(const std::string& argument) {
    const std::size_t name = argument.find_first_not_of('-');
    return (name == 1 || name == 2) && std::isalpha(static_cast<unsigned char>(argument[name])) != 0;
}

/// A shell leaves the tilde in --logo=~/a.png, so this expands it for every flag that takes a path.
std::string expanded(const std::string& value, const std::string& kind) {
    return kind.find("FILE") != std::string::npos || kind == "OUT" ? typed_path(value).string() : value;
}

}  // namespace

Arguments::Arguments(const std::string& usage, const std::string& description)
    : heading_{"Usage: sandglyph " + usage + "\n\n" + description + "\n\n"}, parser_{std::make_unique<CLI::App>()} {
    // CLI11 would split a positional such as "[a,b]" into a list, so words are taken from what it leaves over.
    parser_->allow_extras();
    parser_->set_help_flag();
    add_switch("-h,--help", "Show this help");
    add_switch("--help-all", "Show every option");
}

Arguments::~Arguments() = default;

void Arguments::add_value(const std::string& names, const std::string& kind, const std::string& help, Listed listed) {
    CLI::Option* option = parser_->add_option(names)->description(help)->type_name(kind)->take_last();
    if (listed == Listed::in_full_help) option->group(tuning_group);
}

void Arguments::add_repeatable(const std::string& name, const std::string& kind, const std::string& help) {
    const auto note = [this, name, kind](const std::string& value) {
        repeated_.push_back({parser_->remaining_size(), {name, expanded(value, kind)}});
    };
    parser_->add_option_function<std::string>(name, note, help)->type_name(kind)->trigger_on_parse()->take_last();
}

void Arguments::add_switch(const std::string& names, const std::string& help) {
    parser_->add_flag(names)->description(help);
}

bool Arguments::parse(std::vector<std::string> arguments) {
    const auto end_of_flags = std::ranges::find(arguments, "--");
    try {
        parser_->parse(std::vector<std::string>{std::make_reverse_iterator(end_of_flags), arguments.rend()});
    } catch (const CLI::ParseError& error) {
        throw Error{error.what()};
    }
    if (has("--help") || has("--help-all")) {
        print_help(has("--help-all"));
        return false;
    }
    words_ = parser_->remaining();
    if (const auto unknown = std::ranges::find_if(words_, looks_like_flag); unknown != words_.end()) {
        const std::string hint = suggest_ != nullptr ? suggest_(unknown->substr(0, unknown->find('='))) : "";
        throw Error{"unknown option " + *unknown +
                    (hint.empty()
                         ? " (see --help; a command comes first, and text that starts with a dash goes after --)"
                         : hint)};
    }
    if (end_of_flags != arguments.end()) words_.insert(words_.end(), end_of_flags + 1, arguments.end());
    return true;
}

std::optional<std::string> Arguments::value(const std::string& flag) const {
    return has(flag) ? std::optional{values(flag).back()} : std::nullopt;
}

std::vector<std::string> Arguments::values(const std::string& flag) const {
    if (!has(flag)) return {};
    const CLI::Option* const option = parser_->get_option(flag);
    std::vector<std::string> all = option->results();
    for (std::string& given : all) given = expanded(given, option->get_type_name());
    return all;
}

bool Arguments::has(const std::string& flag) const {
    const CLI::Option* const option = parser_->get_option_no_throw(flag);
    return option != nullptr && option->count() > 0;
}

std::vector<Arguments::Given> Arguments::in_order() const {
    std::vector<Given> given;
    auto flag = repeated_.begin();
    for (std::size_t word = 0; word <= words_.size(); ++word) {
        for (; flag != repeated_.end() && flag->first == word; ++flag) given.push_back(flag->second);
        if (word < words_.size()) given.push_back({"", words_[word]});
    }
    return given;
}

void Arguments::print_help(bool full) const {
    constexpr std::size_t help_column = 34;
    std::string help = heading_;
    for (const CLI::Option* option : parser_->get_options()) {
        if (!full && option->get_group() == tuning_group) continue;
        std::string flag = "  " + option->get_name(false, true) + " " + option->get_type_name();
        flag.resize(std::max(flag.size() + 1, help_column), ' ');
        help += flag + option->get_description() + "\n";
    }
    print(help);
}

}  // namespace sandglyph::player
