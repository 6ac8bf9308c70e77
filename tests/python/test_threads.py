"""Long calls give up the interpreter lock, and threads can share every value."""

import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import char3
from support import SMALL_CURVES, named

LONG_CALLS = [
    "char3.pair(p, q)",
    "char3.pair_product([p] * 4, [q] * 4)",
    "char3.pair_each([p] * 4, [q] * 4)",
    "char3.multi_mul_vartime([q] * 4, [-1] * 4)",
    "char3.mul_each([q] * 4, -3)",
    "C.Scalar(-3) * q",
    "g ** -3",
    "C.G2.hash('a', 'tag')",
    "C.GT.decode(wire)",
    "char3.FixedBase(p)",
    "char3.evm.pairing(evm_pair)",
    "char3.load(SMALL_CURVES, 'bn')",
]


@pytest.mark.parametrize("code", LONG_CALLS)
def test_another_thread_runs_during(bn, code):
    p, q, g = bn.G1.generator(), bn.G2.generator(), bn.GT.generator()
    names = {"char3": char3, "SMALL_CURVES": SMALL_CURVES, "C": bn, "p": p, "q": q, "g": g, "wire": g.encode()}
    names["evm_pair"] = p.encode("long") + q.encode("long")
    call, go, has_run = compile(code, "call", "eval"), threading.Event(), []
    other = threading.Thread(target=lambda: has_run.append(go.wait()))
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so that only the call can let the other thread in
    try:
        other.start()
        go.set()
        deadline = time.monotonic() + 10
        while not has_run and time.monotonic() < deadline:
            eval(call, names)
        assert has_run
    finally:
        sys.setswitchinterval(usual)
        other.join()


@pytest.mark.parametrize("name", ["alt_bn128", "bn"])
def test_threads_share_tables(name):
    curve = named(name)
    table, prepared = char3.FixedBase(curve.G1.generator()), char3.Prepared(curve.G2.generator())
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda k: char3.pair(k * table, prepared), range(40)))
    assert results == char3.pow_each([curve.GT.generator()] * 40, range(40))


def test_the_interpreter_may_exit_while_a_daemon_thread_pairs(bn):
    program = f"""
import threading, time, char3
C = char3.curve({bn.name!r})
def work(pair=char3.pair, p=C.G1.generator(), q=C.G2.generator()):
    while True:
        pair(p, q)
class Slow:  # keeps the process alive after the interpreter has begun to end its threads
    def __del__(self, sleep=time.sleep):
        sleep(0.1)
import sys
sys.modules["slow"] = Slow()
threading.Thread(target=work, daemon=True).start()
time.sleep(0.05)
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=60)


def test_ctrl_c_ends_compare():
    program = """
import _thread, signal, threading, char3
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job starts with it ignored
curve = char3.curve("alt_bn128")
try:
    threading.Timer(0.1, _thread.interrupt_main).start()
    char3.compare(curve, rounds=10**5)
except KeyboardInterrupt:
    print("interrupted")
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60) == "interrupted\n"
