#include "platform/user.hpp"

#include <sandglyph/error.hpp>
#include <sandglyph/live_sound.hpp>

#include <dlfcn.h>

#include <memory>

namespace sandglyph::player {

/// OpenAL is loaded at the first call. Linked, it and its drivers would slow the start of every command.
template <typename Result = void, typename... Values>
static Result call_openal(const char* name, Values... values) {
    static void* const library = ::dlopen("libopenal.so.1", RTLD_LAZY | RTLD_LOCAL);
    if (library == nullptr) throw Error{"There is no sound, since OpenAL is missing: install libopenal1"};
    return reinterpret_cast<Result (*)(Values...)>(::dlsym(library, name))(values...);
}

void play_samples(std::span<const std::int16_t> samples, Seconds from, bool loops) {
    enum : int { al_looping = 0x1007, al_buffer = 0x1009, al_sample_offset = 0x1025, al_format_stereo16 = 0x1103 };
    static unsigned source = 0;
    static unsigned buffer = 0;
    if (source == 0) {
        void* const device = call_openal<void*>("alcOpenDevice", nullptr);
        if (device == nullptr) throw Error{"There is no sound, since no sound device can be opened"};
        static const std::shared_ptr<void> open_until_exit{
            device, [](void* open) { call_openal<char>("alcCloseDevice", open); }};
        call_openal<char>("alcMakeContextCurrent", call_openal<void*>("alcCreateContext", device, nullptr));
        call_openal("alGenSources", 1, &source);
        call_openal("alGenBuffers", 1, &buffer);
    }
    call_openal("alSourceStop", source);
    call_openal("alSourcei", source, al_buffer, 0);
    if (samples.empty()) return;
    call_openal("alBufferData", buffer, al_format_stereo16, samples.data(), static_cast<int>(samples.size_bytes()),
                LiveSound::sample_rate);
    call_openal("alSourcei", source, al_buffer, buffer);
    call_openal("alSourcei", source, al_looping, loops ? 1 : 0);
    call_openal("alSourcei", source, al_sample_offset, static_cast<int>(from.count() * LiveSound::sample_rate));
    call_openal("alSourcePlay", source);
}

}  // namespace sandglyph::player
