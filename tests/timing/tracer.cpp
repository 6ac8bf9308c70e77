// A single step takes ten microseconds in a virtual machine. So code runs in stretches whose addresses all
// follow from the registers at their start, and the tracer itself takes the commonest branches between them.
#include "tracer.hpp"

#include <Zydis/Zydis.h>
#include <dlfcn.h>
#include <sys/ptrace.h>
#include <sys/user.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <bit>
#include <bitset>
#include <csignal>
#include <cstddef>
#include <cstring>
#include <iostream>
#include <optional>
#include <span>
#include <sstream>
#include <system_error>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace char3::test {
namespace {

using Address = std::uint64_t;
using Registers = std::bitset<16>;  // rax, rcx, rdx, rbx, rsp, ..., as instructions number them
constexpr std::size_t rsp = 4;

// The copies have the code of this process, at the same addresses.
const void* code_at(Address address) {
  return reinterpret_cast<const void*>(address);  // NOLINT(performance-no-int-to-ptr)
}

struct Instruction : ZydisDisassembledInstruction {
  explicit Instruction(Address address) : ZydisDisassembledInstruction() {
    if (!ZYAN_SUCCESS(ZydisDisassembleIntel(ZYDIS_MACHINE_MODE_LONG_64, address, code_at(address),
                                            ZYDIS_MAX_INSTRUCTION_LENGTH, this))) {
      throw std::runtime_error("an instruction does not decode");
    }
  }

  [[nodiscard]] std::span<const ZydisDecodedOperand> all_operands() const {
    return {operands, info.operand_count};
  }
  [[nodiscard]] bool is(ZydisInstructionCategory category) const { return info.meta.category == category; }
  [[nodiscard]] bool has_constant(std::size_t i) const {
    return operands[i].type == ZYDIS_OPERAND_TYPE_IMMEDIATE;
  }

  [[nodiscard]] bool is_branch() const {
    return is(ZYDIS_CATEGORY_COND_BR) || is(ZYDIS_CATEGORY_UNCOND_BR) || is(ZYDIS_CATEGORY_CALL) ||
           is(ZYDIS_CATEGORY_RET) || is(ZYDIS_CATEGORY_SYSCALL) || is(ZYDIS_CATEGORY_INTERRUPT);
  }

  /// Those that decide which memory it touches. A string instruction also has a count.
  [[nodiscard]] Registers address_registers() const {
    if (is(ZYDIS_CATEGORY_WIDENOP) || is(ZYDIS_CATEGORY_NOP)) return {};
    Registers used = is(ZYDIS_CATEGORY_STRINGOP) ? set_of(ZYDIS_REGISTER_RCX) : Registers();
    for (const auto& operand : all_operands()) {
      if (operand.type != ZYDIS_OPERAND_TYPE_MEMORY || operand.mem.type == ZYDIS_MEMOP_TYPE_AGEN) continue;
      if (operand.mem.type != ZYDIS_MEMOP_TYPE_MEM)
        throw std::runtime_error(std::string("a vector of addresses cannot be followed: ") + text);
      used |= set_of(operand.mem.base) | set_of(operand.mem.index);
    }
    return used;
  }

  /// A stack pointer that moves by a constant still follows from its first value, and is not among them.
  [[nodiscard]] Registers changed_registers() const {
    Registers changed;
    for (const auto& operand : all_operands()) {
      if (operand.type == ZYDIS_OPERAND_TYPE_REGISTER &&
          (operand.actions & ZYDIS_OPERAND_ACTION_MASK_WRITE) != 0)
        changed |= set_of(operand.reg.value);
    }
    const bool adds = info.mnemonic == ZYDIS_MNEMONIC_ADD || info.mnemonic == ZYDIS_MNEMONIC_SUB;
    if (is(ZYDIS_CATEGORY_PUSH) || is(ZYDIS_CATEGORY_POP) || is_branch() || (adds && has_constant(1)))
      changed.reset(rsp);
    return changed;
  }

 private:
  static Registers set_of(ZydisRegister part) {
    const ZydisRegister whole = ZydisRegisterGetLargestEnclosing(ZYDIS_MACHINE_MODE_LONG_64, part);
    return ZydisRegisterGetClass(whole) == ZYDIS_REGCLASS_GPR64 ? 1U << ZydisRegisterGetId(whole) : 0;
  }
};

/// A jump on the flags.
struct ConditionalJump {
  unsigned condition;  // the low four bits of its opcode, of which the lowest negates
  Address next;
  Address target;

  static std::optional<ConditionalJump> at(Address address) {
    const Instruction jump(address);
    const unsigned kind = jump.info.opcode >> 4U;
    if (!jump.is(ZYDIS_CATEGORY_COND_BR) || (kind != 7 && kind != 8)) return std::nullopt;
    const Address next = address + jump.info.length;
    return ConditionalJump{jump.info.opcode & 15U, next, next + jump.operands[0].imm.value.u};
  }

  [[nodiscard]] Address destination(std::bitset<12> flags) const {
    const bool carry = flags[0], parity = flags[2], zero = flags[6], sign = flags[7], overflow = flags[11];
    const std::array holds{
        overflow, carry, zero, carry || zero, sign, parity, sign != overflow, zero || sign != overflow};
    return holds.at(condition / 2) != (condition % 2 != 0) ? target : next;
  }
};

/// Code that takes one path, and uses no register in an address after changing it.
struct Stretch {
  Registers in_addresses;
  std::uint64_t length = 0;
  Address end = 0;                      // of the first instruction after it; 0 for a single step
  std::optional<ConditionalJump> jump;  // if that is all it has
  bool is_return;                       // likewise

  explicit Stretch(Address start)
      : jump(ConditionalJump::at(start)), is_return(Instruction(start).info.mnemonic == ZYDIS_MNEMONIC_RET) {
    Registers changed;
    std::vector<Address> returns;
    for (end = start;; ++length) {
      const Instruction next(end);
      const bool jumps =
          (next.is(ZYDIS_CATEGORY_CALL) || next.is(ZYDIS_CATEGORY_UNCOND_BR)) && next.has_constant(0);
      const bool goes_back = next.is(ZYDIS_CATEGORY_RET) && !returns.empty();
      if ((next.is_branch() && !jumps && !goes_back) || (next.address_registers() & changed).any()) break;
      in_addresses |= next.address_registers();
      changed |= next.changed_registers();
      end += next.info.length;
      if (next.is(ZYDIS_CATEGORY_CALL)) returns.push_back(end);
      if (jumps) end += next.operands[0].imm.value.u;
      if (goes_back) end = returns.back(), returns.pop_back();
    }
    if (end == start) in_addresses = Instruction(start).address_registers(), length = 1, end = 0;
  }
};

/// Where a stretch started, and a digest of the registers in its addresses.
struct Event {
  Address start;
  std::uint64_t digest;
  bool operator==(const Event&) const = default;
};

class Tracee {
 public:
  /// The copy waits before run().
  Tracee(int index, const std::function<void(int)>& prepare, const std::function<void()>& run) : id_(fork()) {
    if (id_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
    if (id_ == 0) be_traced(index, prepare, run);
    if (wait_for_signal() != SIGSTOP) throw std::runtime_error("a copy could not be traced");
  }
  Tracee(const Tracee&) = delete;
  Tracee& operator=(const Tracee&) = delete;
  ~Tracee() {
    if (id_ != 0) kill(id_, SIGKILL), waitpid(id_, nullptr, 0);
  }

  /// Calls visit(event, instructions) for each stretch, until the copy ends or that returns false.
  template <class Visit>
  void follow(const Visit& visit) {
    user_regs_struct r{};
    request(PTRACE_GETREGS, 0, &r);
    while (id_ != 0) {
      const Stretch& stretch = stretch_at(r.rip);
      const std::array values{r.rax, r.rcx, r.rdx, r.rbx, r.rsp, r.rbp, r.rsi, r.rdi,
                              r.r8,  r.r9,  r.r10, r.r11, r.r12, r.r13, r.r14, r.r15};
      std::uint64_t digest = 0;
      for (std::size_t i = 0; i < values.size(); ++i) {
        if (stretch.in_addresses[i]) digest = std::rotl(digest * 0x9e3779b97f4a7c15, 29) ^ values[i];
      }
      if (!visit(Event{r.rip, digest}, stretch.length)) return;

      if (stretch.jump) {
        r.rip = stretch.jump->destination(r.eflags);
      } else if (stretch.is_return) {
        r.rip = static_cast<Address>(ptrace(PTRACE_PEEKDATA, id_, r.rsp, nullptr));
        r.rsp += sizeof(Address);
      } else {
        run_to(stretch.end, r);
      }
    }
  }

 private:
  [[noreturn]] static void be_traced(int index, const std::function<void(int)>& prepare,
                                     const std::function<void()>& run) try {
    prepare(index);
    if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0 || raise(SIGSTOP) != 0) _exit(1);
    run();
    _exit(0);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    _exit(1);
  }

  static const Stretch& stretch_at(Address address) {
    static std::unordered_map<Address, Stretch> stretches;
    return stretches.try_emplace(address, address).first->second;
  }

  /// From these registers to an address, or for 0 one step. It may be met early, which only cuts the stretch
  /// short.
  void run_to(Address end, user_regs_struct& r) {
    if (end != 0 && breakpoints_.insert(end).second) write_code(end);
    request(PTRACE_SETREGS, 0, &r);
    request(end != 0 ? PTRACE_CONT : PTRACE_SINGLESTEP, 0, nullptr);
    const int signal = wait_for_signal();
    if (signal == 0) return;
    if (signal != SIGTRAP) throw std::runtime_error("a copy got signal " + std::to_string(signal));
    request(PTRACE_GETREGS, 0, &r);
    if (end == 0) return;
    if (--r.rip != end) throw std::runtime_error("a copy stopped where it should not");
    if (stretch_at(end).jump) return;  // the copy never runs it, so its breakpoint stays
    breakpoints_.erase(end);
    write_code(end);
  }

  /// A word of the copy's code, with the breakpoints that lie in it.
  void write_code(Address address) const {
    constexpr std::uint8_t int3 = 0xcc;
    std::array<std::uint8_t, 8> bytes{};
    std::memcpy(bytes.data(), code_at(address), bytes.size());
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      if (breakpoints_.contains(address + i)) bytes.at(i) = int3;
    }
    request(PTRACE_POKETEXT, address, std::bit_cast<std::uint64_t>(bytes));
  }

  template <class Data>
  void request(__ptrace_request what, Address address, Data data) const {
    if (ptrace(what, id_, address, data) != 0)
      throw std::system_error(errno, std::generic_category(), "ptrace");
  }

  /// 0 once the copy has ended well.
  int wait_for_signal() {
    int status = 0;
    if (waitpid(id_, &status, 0) == id_ && WIFSTOPPED(status)) return WSTOPSIG(status);
    id_ = 0;
    if (status != 0) throw std::runtime_error("a copy failed");
    return 0;
  }

  pid_t id_;
  std::unordered_set<Address> breakpoints_;
};

/// As addr2line takes it.
std::string place_of(Address address) {
  Dl_info file{};
  dladdr(code_at(address), &file);
  std::ostringstream text;
  text << file.dli_fname << " 0x" << std::hex << address - reinterpret_cast<Address>(file.dli_fbase) << " ("
       << Instruction(address).text << ')';
  return text.str();
}

}  // namespace

TraceVerdict compare_traces(int count, const std::function<void(int)>& prepare,
                            const std::function<void()>& run) {
  // All are made before any is followed, so that they start with the same heap.
  std::vector<std::optional<Tracee>> copies(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) copies[static_cast<std::size_t>(i)].emplace(i, prepare, run);

  TraceVerdict verdict;
  std::vector<Event> first;
  for (auto& copy : copies) {
    const bool is_first = first.empty();
    std::size_t position = 0;
    verdict.instructions = 0;
    copy.value().follow([&](const Event& event, std::uint64_t length) {
      if (is_first) first.push_back(event);
      if (const Event& expected = first.at(position++); event != expected) {
        verdict.difference = event.start == expected.start
                                 ? "an address differs after " + place_of(event.start)
                                 : "a branch differs at " + place_of(first.at(position - 2).start);
      }
      verdict.instructions += length;
      return verdict.difference.empty();
    });
    if (!verdict.difference.empty()) break;
  }
  return verdict;
}

}  // namespace char3::test
