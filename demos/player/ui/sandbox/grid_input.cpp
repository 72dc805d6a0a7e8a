#include "ui/sandbox/grid_input.hpp"

#include "ui/sandbox/imgui_overlay.hpp"

namespace sandglyph::player {

namespace {

app::GridCursor::Button role_of(Button button) {
    if (button == Button::Left) return app::GridCursor::Button::paint;
    if (button == Button::Right) return app::GridCursor::Button::erase;
    return button == Button::Middle ? app::GridCursor::Button::pan : app::GridCursor::Button::other;
}

float reach() {
    return ImGuiOverlay{}.style().source_radius();
}

}  // namespace

bool GridInput::handle(const Input& input) {
    using Kind = Input::Kind;
    if (input.key == Key::LShift || input.key == Key::RShift) shift_held_ = input.kind == Kind::key_down;
    switch (input.kind) {
        case Kind::moved: cursor_.move_pointer(input.pointer); break;
        case Kind::pressed: cursor_.press(role_of(input.button), input.pointer, reach()); break;
        case Kind::released: cursor_.release(role_of(input.button), input.pointer); break;
        case Kind::wheel: cursor_.turn_wheel(input.pointer, input.notches, shift_held_); break;
        case Kind::left: cursor_.lose_pointer(); break;
        case Kind::focus_lost:
            shift_held_ = false;
            cursor_.cancel();
            break;
        case Kind::key_up:
            if (painting_key_ == input.key) cursor_.release_key();
            break;
        case Kind::key_down: return handle_key(input);
        default: break;
    }
    return false;
}

bool GridInput::handle_key(const Input& input) {
    switch (input.key) {
        case Key::Left: handle_arrow({-1, 0}, input); return true;
        case Key::Right: handle_arrow({1, 0}, input); return true;
        case Key::Up: handle_arrow({0, -1}, input); return true;
        case Key::Down: handle_arrow({0, 1}, input); return true;
        case Key::PageUp: cursor_.raise_by_key(1, input.shift); return true;
        case Key::PageDown: cursor_.raise_by_key(-1, input.shift); return true;
        case Key::Space:
        case Key::Enter:
            if (!input.repeat && cursor_.press_key(reach())) painting_key_ = input.key;
            return true;
        case Key::Escape: {
            const bool was_painting = context_.toolbox.forget_corners() || context_.toolbox.stroke();
            cursor_.cancel();
            return was_painting;
        }
        default: return false;
    }
}

void GridInput::handle_arrow(Point direction, const Input& input) {
    input.control ? cursor_.pan_by_key(direction) : cursor_.move_by_key(direction, input.shift);
}

}  // namespace sandglyph::player
