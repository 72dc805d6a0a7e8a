#include "import/svg/animation.hpp"

#include "base/values.hpp"
#include "import/svg/properties.hpp"
#include "import/svg/values.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace sandglyph::player::svg {

struct Animation::Timing {
    float start = 0;
    float duration = 0;
    float cycles = 1;
    bool fills_before = false;
    bool fills_after = false;
    bool reversed = false;
    bool alternates = false;

    /// Takes a word of the `animation` shorthand, other than a time. Returns false if it is none of CSS's own.
    bool take(const std::string& word) {
        fills_before |= is_one_of(word, "backwards both");
        fills_after |= is_one_of(word, "forwards both");
        reversed |= is_one_of(word, "reverse alternate-reverse");
        alternates |= is_one_of(word, "alternate alternate-reverse");
        cycles = word == "infinite" ? HUGE_VALF : detail::to_number<float>(word).value_or(cycles);
        return is_one_of(word, "backwards both forwards reverse alternate alternate-reverse infinite");
    }
};

namespace {

constexpr const char* still_remedy = "export the finished logo with no animation";
constexpr float instant = 0.001F;

/// The values of a SMIL animation, by the fraction of its duration.
std::map<float, std::string> smil_cycle(const Element& element) {
    if (element.name == "animateMotion" || element.attributes.contains("by") || element.attribute("additive") == "sum")
        throw_unsupported("a motion or a relative change", still_remedy);
    Strings values = split(element.attribute("values"), ";");
    if (element.name == "set") values = {element.attribute("to")};
    if (values.empty()) values = {element.attribute("from"), element.attribute("to")};
    const Strings times = split(element.attribute("keyTimes"), ";");
    const std::size_t gaps = element.attribute("calcMode") == "discrete" ? values.size() : values.size() - 1;
    std::map<float, std::string> cycle;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const float even = static_cast<float>(i) / std::max(1.0F, static_cast<float>(gaps));
        const bool is_transform = element.name == "animateTransform" && !values[i].empty();
        cycle[i < times.size() ? to_quantity(times[i]).value_or(even) : even] =
            is_transform ? element.attribute("type", "translate") + "(" + values[i] + ")" : values[i];
    }
    cycle.try_emplace(1, cycle.rbegin()->second);
    return cycle;
}

}  // namespace

Animation::Animation(Document& document, const StyleSheet& sheet) {
    for (const Element& element : document.elements()) {
        if (is_one_of(element.name, "animate animateTransform animateMotion set"))
            with_element_in_errors(element, [&] { read_smil(element, document); });
    }
    std::ranges::stable_sort(tracks_, {}, [](const Track& track) { return track.keys.begin()->first; });
    for (Element& element : document.elements()) with_element_in_errors(element, [&] { read_css(element, sheet); });
}

void Animation::add_track(Track track, const std::map<float, std::string>& cycle, const Timing& timing) {
    track.loops = std::isinf(timing.cycles);
    const float last = track.loops ? 0 : std::max(0.0F, std::ceil(timing.cycles) - 1);
    // The cycles between the first and the last show nothing new.
    for (const float index : {0.0F, last}) {
        const bool reversed = timing.reversed != (timing.alternates && std::fmod(index, 2.0F) == 1);
        for (const auto& [place, value] : cycle)
            track.keys[timing.start + (index + (reversed ? 1 - place : place)) * std::max(timing.duration, instant)] =
                value;
    }
    if (timing.fills_before) track.keys.try_emplace(0, track.keys.begin()->second);
    if (!timing.fills_after && !track.loops) track.keys[track.keys.rbegin()->first + instant] = "";
    originals_.try_emplace(track.target, *track.target);
    tracks_.push_back(std::move(track));
}

void Animation::read_css(Element& element, const StyleSheet& sheet) {
    if (!element.declared.contains("animation") && !element.declared.contains("animation-name")) return;
    const Values style = style_in_place(element);
    const auto part = [&](const std::string& name, std::size_t index) {
        const Strings list = split(value_of(style, name), ",");
        return list.empty() ? "" : list[index % list.size()];
    };
    const std::size_t count = split(value_of(style, "animation-name", value_of(style, "animation")), ",").size();
    for (std::size_t index = 0; index < count; ++index) {
        Timing timing;
        std::string name;
        Strings times;
        for (const std::string& word : split(part("animation", index), spaces)) {
            if (!timing.take(word) && sheet.animations.contains(unquoted(word))) name = unquoted(word);
            if (word.starts_with("calc(") || (word.ends_with('s') && word.find_first_of("-.0123456789") == 0))
                times.push_back(word);
        }
        times.resize(2);
        for (const char* longhand : {"animation-fill-mode", "animation-direction", "animation-iteration-count"})
            timing.take(part(longhand, index));
        timing.duration = to_quantity(part("animation-duration", index)).value_or(to_quantity(times[0]).value_or(0));
        timing.start = to_quantity(part("animation-delay", index)).value_or(to_quantity(times[1]).value_or(0));
        if (style.contains("animation-name")) name = unquoted(part("animation-name", index));
        if (!sheet.animations.contains(name)) continue;
        for (auto [property, cycle] : sheet.animations.at(name)) {
            cycle.insert({{0, ""}, {1, ""}});
            add_track({&element, property}, cycle, timing);
        }
    }
}

void Animation::read_smil(const Element& element, const Document& document) {
    const std::string begin = element.attribute("begin", "0");
    const std::string first = begin.substr(0, begin.find(';'));
    // It may begin when an earlier one ends. One that waits for a click or the like never does.
    const std::size_t mark = first.find(".end");
    const bool follows = mark != std::string::npos;
    if (first.find(".begin") != std::string::npos || first.find(':') != std::string::npos ||
        (follows && !ends_.contains(first.substr(0, mark))))
        throw_unsupported("the start '" + first + "'", still_remedy);
    std::string offset = follows ? first.substr(mark + 4) : first;
    std::erase(offset, ' ');
    const auto start =
        follows ? ends_.at(first.substr(0, mark)) + to_quantity(offset).value_or(0) : to_quantity(offset);
    Element* const target =
        element.attributes.contains("href") ? document.find(element.attribute("href")) : element.parent;
    if (!start || target == nullptr) return;
    const auto duration = to_quantity(element.attribute("dur"));
    const bool loops = element.attribute("repeatCount", element.attribute("repeatDur")) == "indefinite";
    const Timing timing{.start = *start,
                        .duration = duration.value_or(0),
                        .cycles = loops ? HUGE_VALF : to_quantity(element.attribute("repeatCount")).value_or(1),
                        .fills_after = element.attribute("fill") == "freeze" || !duration};
    if (!loops) ends_[element.attribute("id")] = *start + timing.duration * timing.cycles;
    const std::string name = element.attribute("attributeName");
    const bool jumps = element.name == "set" || element.attribute("calcMode") == "discrete";
    add_track({target, name.ends_with(":href") ? "href" : name, {}, is_presentation_attribute(name), jumps},
              smil_cycle(element), timing);
}

bool Animation::moves_at(float time) const {
    return std::ranges::any_of(tracks_, [&](const Track& track) {
        const auto next = track.keys.upper_bound(time);
        if (next == track.keys.end()) return track.loops;
        return !track.jumps && next != track.keys.begin() && next->second != std::prev(next)->second;
    });
}

std::vector<Animation::Moment> Animation::moments() const {
    constexpr std::size_t max_of_each_kind = 24;
    constexpr float for_good = 60;
    std::set<float> times{0};
    for (const Track& track : tracks_) {
        for (const auto& [time, value] : track.keys) times.insert(std::max(time, 0.0F));
    }
    std::map<bool, std::vector<Moment>> by_motion;
    for (auto time = times.begin(); time != times.end(); ++time) {
        const float gap = std::next(time) == times.end() ? for_good : *std::next(time) - *time;
        const bool moves = moves_at(*time);
        by_motion[moves].push_back({*time, moves ? 0 : gap});
    }
    std::vector<Moment> chosen;
    for (const auto& [moves, all] : by_motion) {
        for (std::size_t i = 0; i < all.size(); i += all.size() / max_of_each_kind + 1)
            chosen.push_back(all[all.size() - 1 - i]);
    }
    std::ranges::sort(chosen, {}, &Moment::time);
    return chosen;
}

void Animation::seek(float time) {
    for (const auto& [element, original] : originals_) *element = original;
    for (const Track& track : tracks_) {
        const auto next = track.keys.upper_bound(time);
        if (next == track.keys.begin() || std::prev(next)->second.empty()) continue;
        Values& values = track.is_property ? track.target->declared : track.target->attributes;
        values[track.name] = std::prev(next)->second;
    }
}

}  // namespace sandglyph::player::svg
