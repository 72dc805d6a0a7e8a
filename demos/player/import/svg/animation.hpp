#pragma once

#include "import/svg/style_sheet.hpp"

#include <string>
#include <vector>

namespace sandglyph::player::svg {

/// A document's animations, in CSS and in SMIL. A logo rests at keyframes, so nothing between them is worked out.
class Animation {
public:
    struct Moment {
        float time = 0;
        float rest = 0;  ///< for how many seconds nothing then moves
    };

    /// Throws Error for an animation that cannot be followed.
    Animation(Document& document, const StyleSheet& sheet);

    /// The times of the keyframes, thinned out if they are many. A still document has one.
    [[nodiscard]] std::vector<Moment> moments() const;
    /// Changes the document, so that each value is that of the last keyframe that a time has reached.
    void seek(float time);

private:
    /// How one property or attribute of an element changes.
    struct Track {
        Element* target = nullptr;
        std::string name;
        std::map<float, std::string> keys{};  ///< by time; an empty value leaves the element's own
        bool is_property = true;
        bool jumps = false;  ///< whether it rests between its keys
        bool loops = false;
    };
    struct Timing;

    void add_track(Track track, const std::map<float, std::string>& cycle, const Timing& timing);
    void read_css(Element& element, const StyleSheet& sheet);
    void read_smil(const Element& element, const Document& document);
    [[nodiscard]] bool moves_at(float time) const;

    std::vector<Track> tracks_;
    std::map<Element*, Element> originals_;
    std::map<std::string, float> ends_;  ///< when SMIL's animations end, by their ids
};

}  // namespace sandglyph::player::svg
