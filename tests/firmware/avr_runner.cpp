// avr_runner IMAGE EXIT_ADDRESS [FUNCTION_ADDRESS]: runs an ATmega328P image under libsimavr, with its
// serial port on standard input and output. Reaching avr-libc's exit ends the run with main's status; so
// does a second of silence after the last input, with 0, if EXIT_ADDRESS is "never". Given a function, it
// prints the cycles of each call, return included. AVR_CHIP in the environment names another chip.
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

constexpr avr_cycle_count_t cycles_a_second = 16'000'000;
constexpr avr_cycle_count_t most_cycles = 200 * cycles_a_second;
constexpr int emulation_failed = 70;

struct serial_port {
    avr_t* chip;
    avr_cycle_count_t last_activity = 0;
    bool input_ended = false;

    [[nodiscard]] avr_irq_t* line(int which) const {
        return avr_io_getirq(chip, AVR_IOCTL_UART_GETIRQ('0'), which);
    }

    void connect() {
        uint32_t no_flags = 0;
        avr_ioctl(chip, AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);
        const auto on_output = [](avr_irq_t*, uint32_t letter, void* port) {
            auto& self = *static_cast<serial_port*>(port);
            self.last_activity = self.chip->cycle;
            std::putchar(static_cast<int>(letter));
        };
        avr_irq_register_notify(line(UART_IRQ_OUTPUT), on_output, this);
    }

    /// Types like a person: one character, once the program has been quiet for a while.
    void type() {
        if (!input_ended && chip->cycle - last_activity > cycles_a_second / 50) {
            std::fflush(stdout);
            const int letter = std::getchar();
            input_ended = letter == EOF;
            last_activity = chip->cycle;
            if (!input_ended) {
                avr_raise_irq(line(UART_IRQ_INPUT), static_cast<uint32_t>(letter));
            }
        }
    }
};

unsigned stack_pointer(const avr_t* chip) {
    return chip->data[R_SPL] + 256U * chip->data[R_SPH];
}

} // namespace

int main(int count, char** words) {
    elf_firmware_t image{};
    avr_global_logger_set([](avr_t*, int, const char*, va_list) {});
    if (count < 3 || elf_read_firmware(words[1], &image) != 0) {
        std::fputs("usage: avr_runner IMAGE EXIT_ADDRESS [FUNCTION_ADDRESS]\n", stderr);
        return emulation_failed;
    }
    const bool endless = std::string_view(words[2]) == "never";
    const unsigned long exit_address = endless ? ~0UL : std::strtoul(words[2], nullptr, 16);
    const unsigned long function = count > 3 ? std::strtoul(words[3], nullptr, 16) : ~0UL;

    const char* const other_chip = std::getenv("AVR_CHIP");
    avr_t* const chip = avr_make_mcu_by_name(other_chip != nullptr ? other_chip : "atmega328p");
    avr_init(chip);
    image.frequency = cycles_a_second;
    avr_load_firmware(chip, &image);
    serial_port port{chip};
    port.connect();

    avr_cycle_count_t entered = 0;
    unsigned stack_at_entry = 0;
    while (chip->pc != exit_address) {
        if (chip->pc == function) {
            entered = chip->cycle;
            stack_at_entry = stack_pointer(chip);
        }
        const int state = avr_run(chip);
        if (state == cpu_Crashed || state == cpu_Done || chip->cycle > most_cycles) {
            std::fputs("avr_runner: the program crashed or did not end\n", stderr);
            return emulation_failed;
        }
        if (entered != 0 && stack_pointer(chip) == stack_at_entry + 2) {
            std::printf("count %llu\n", static_cast<unsigned long long>(chip->cycle - entered));
            entered = 0;
        }
        port.type();
        if (endless && port.input_ended && chip->cycle - port.last_activity > cycles_a_second) {
            return 0;
        }
    }
    return chip->data[24];
}
