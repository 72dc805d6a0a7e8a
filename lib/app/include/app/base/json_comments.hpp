#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sandglyph::app {

/// The comments of a file of JSON, which go into whatever is saved from it. A key that is a note, such as _comment,
/// counts as one. Copies are cheap, and may go to other threads.
class JsonComments {
public:
    struct Comment;

    JsonComments() = default;
    /// The text must be one that the reader of scenes or settings has accepted.
    explicit JsonComments(std::string_view json);

    /// Puts each comment beside the key or the item that it was beside. Where that has gone, it goes to the end.
    [[nodiscard]] std::string added_to(std::string json) const;

private:
    std::shared_ptr<const std::vector<Comment>> comments_;  ///< null if there are none
};

}  // namespace sandglyph::app
