#pragma once

#include "app/sandbox/grid_cursor.hpp"
#include "app/word/word_model.hpp"

#include <functional>
#include <string>
#include <vector>

// The keys of both screens. The same table dispatches them and makes the help.
namespace sandglyph::app {

struct KeyPress {
    /// A capital letter; a digit or a sign as it is typed, since those lie on different keys in different countries; or
    /// one of Left, Right, Up, Down, PageUp, PageDown, Space, Enter, Backspace, Delete, Esc, F1 and F11.
    std::string name;
    bool control = false;
    bool shift = false;
    bool repeat = false;  ///< whether the key is being held down
};

using KeyAction = std::function<void()>;

/// What only a front end can do. An action that it leaves empty has no key, and no line in its help.
struct FrontEndActions {
    KeyAction save{};
    KeyAction open{};
    KeyAction tune{};
    KeyAction export_film{};
    KeyAction speak{};
    KeyAction back_out{};  ///< closes a panel, the full screen or the window
    KeyAction switch_screen{};
    KeyAction full_screen{};
    KeyAction help{};
    KeyAction quit{};
};

struct KeyBinding {
    std::string key;  ///< such as "Ctrl+Shift+Z"
    KeyAction action;
    bool repeats = false;
};

/// A line of the help. One with no bindings tells of the pointer, or of a key that the controls take.
struct KeyRow {
    std::string help;
    std::vector<KeyBinding> bindings;
    std::string label{};  ///< by default, the list of the keys
};

/// A table refers to the models that it was made for. It is cheap enough to make for each key.
using KeyTable = std::vector<KeyRow>;

[[nodiscard]] KeyTable word_keys(WordModel& model, const FrontEndActions& front_end);
/// `reach` is as for the GridCursor. The front end calls its `release_key` when Space or Enter is let go.
[[nodiscard]] KeyTable sandbox_keys(SandboxModel& model, GridCursor& cursor, float reach,
                                    const FrontEndActions& front_end);

/// Does what a key does, and returns whether the table has it. Shift is ignored where it has no binding of its own.
bool press_key(const KeyTable& table, const KeyPress& key);

}  // namespace sandglyph::app
