// A single step takes ten microseconds in a virtual machine. So only branches are stepped, and the code
// between them runs in stretches whose addresses all follow from the registers at their start.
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

/// Code that takes one path, and uses no register in an address after changing it.
struct Stretch {
  Registers in_addresses;
  std::uint64_t length = 0;
  Address end = 0;  // of the first instruction after it; 0 for a single step

  explicit Stretch(Address start) {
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
    static std::unordered_map<Address, Stretch> stretches;
    user_regs_struct r{};
    for (Address breakpoint = 0; id_ != 0;) {
      request(PTRACE_GETREGS, 0, &r);
      if (breakpoint != 0) {  // it may be met early, which only cuts the stretch short
        if (--r.rip != breakpoint) throw std::runtime_error("a copy stopped where it should not");
        request(PTRACE_POKETEXT, breakpoint, word_at(breakpoint));
        request(PTRACE_POKEUSER, offsetof(user_regs_struct, rip), r.rip);
      }
      const Stretch& stretch = stretches.try_emplace(r.rip, r.rip).first->second;
      const std::array values{r.rax, r.rcx, r.rdx, r.rbx, r.rsp, r.rbp, r.rsi, r.rdi,
                              r.r8,  r.r9,  r.r10, r.r11, r.r12, r.r13, r.r14, r.r15};
      std::uint64_t digest = 0;
      for (std::size_t i = 0; i < values.size(); ++i) {
        if (stretch.in_addresses[i]) digest = std::rotl(digest * 0x9e3779b97f4a7c15, 29) ^ values[i];
      }
      if (!visit(Event{r.rip, digest}, stretch.length)) return;

      constexpr std::uint64_t int3 = 0xcc;
      breakpoint = stretch.end;
      if (breakpoint != 0) request(PTRACE_POKETEXT, breakpoint, (word_at(breakpoint) & ~0xffUL) | int3);
      request(breakpoint != 0 ? PTRACE_CONT : PTRACE_SINGLESTEP, 0, nullptr);
      if (const int signal = wait_for_signal(); signal != SIGTRAP && signal != 0)
        throw std::runtime_error("a copy got signal " + std::to_string(signal));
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

  static std::uint64_t word_at(Address address) {
    std::uint64_t word = 0;
    std::memcpy(&word, code_at(address), sizeof word);
    return word;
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
