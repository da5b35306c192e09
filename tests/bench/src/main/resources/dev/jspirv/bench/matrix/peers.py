"""Times the peers of the matrix products and of examples/Llama.java, under CUDA graphs.

Arguments are shapes such as F16:4096x4096x4096:NT, which PyTorch hands to cuBLAS, or
llama:DIM:HIDDEN:LAYERS:HEADS:KV_HEADS:VOCABULARY:TOKENS. Each gets a line with itself and its
milliseconds; a model's line goes on with its first logits.
"""
import sys

import torch
import torch.nn.functional as F

DEVICE = "cuda"
TYPES = {"F32": torch.float32, "F16": torch.float16, "BF16": torch.bfloat16}
UNCACHED_BYTES = 400 << 20

torch.backends.cuda.matmul.allow_tf32 = False
torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = False
torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction = False


def median(work):
    work()
    torch.cuda.synchronize()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        work()
    times = []
    for _ in range(10 + 21):
        start, stop = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
        # Holds the stream while the host queues the work, so that launching is not timed.
        torch.cuda._sleep(400_000)
        start.record()
        graph.replay()
        stop.record()
        stop.synchronize()
        times.append(start.elapsed_time(stop))
    return sorted(times[10:])[10]


def random(rows, columns, seed, dtype, scale=1.0):
    """The same numbers as RandomData.java makes."""

    def signed(word):
        return (word + (1 << 31)) % (1 << 32) - (1 << 31)

    def mixed(x, bits):
        return x ^ ((x >> bits) & ((1 << (32 - bits)) - 1))

    x = torch.arange(rows * columns, dtype=torch.int32, device=DEVICE)
    x = (x + signed(0x9E3779B9 * seed)) * signed(0x85EBCA6B)
    x = mixed(x, 15) * signed(0xC2B2AE35)
    x = mixed(x, 13) * signed(0x27D4EB2F)
    return ((mixed(x, 16) >> 8).float() * 2.0**-23 * scale).to(dtype).view(rows, columns)


def product(name, sizes, layout):
    m, n, k = map(int, sizes.split("x"))
    dtype = TYPES[name]

    def factor(rows, columns, which):
        if layout[which] == "T":
            return random(columns, rows, which, dtype).t()
        return random(rows, columns, which, dtype)

    a, b = factor(m, k, 0), factor(k, n, 1)
    copies = min(64, UNCACHED_BYTES // a.nbytes) if n == 1 else 1
    lefts = [a] + [a.clone() for _ in range(copies - 1)]
    c = torch.empty(m, n, dtype=dtype, device=DEVICE)
    millis = median(lambda: [torch.mm(left, b, out=c) for left in lefts]) / len(lefts)
    expected = a[-8:].double() @ b.double()
    if not torch.allclose(c[-8:].double(), expected, rtol=2**-7, atol=k * 2**-18):
        sys.exit(f"the peer's product {name}:{sizes} is wrong")
    return [millis]


def llama(dim, hidden, layers, heads, kv_heads, vocabulary, tokens):
    head = dim // heads
    kv_dim = kv_heads * head
    seeds = iter(range(1 << 20))

    def tensor(rows, columns):
        seed = next(seeds)
        scale = 1.0 if rows == 1 or seed == 0 else columns**-0.5
        return random(rows, columns, seed, torch.float16, scale)

    def each(rows, columns):
        return [tensor(rows, columns) for _ in range(layers)]

    embedding = tensor(vocabulary, dim)
    attention_norm = each(1, dim)
    # Matrices with the same input are joined, as a user of PyTorch would join them.
    qkv = [torch.cat(w) for w in zip(each(dim, dim), each(kv_dim, dim), each(kv_dim, dim))]
    out, feed_norm = each(dim, dim), each(1, dim)
    gate, down, up = each(hidden, dim), each(dim, hidden), each(hidden, dim)
    gate_up = [torch.cat(w) for w in zip(gate, up)]
    del gate, up
    final_norm = tensor(1, dim)
    next(seeds)  # the table of angles
    classifier = tensor(vocabulary, dim)

    keys = torch.zeros(layers, 1, kv_heads, tokens, head, dtype=torch.float16, device=DEVICE)
    values = torch.zeros_like(keys)
    speeds = 10_000.0 ** (-torch.arange(0, head, 2, device=DEVICE) / head)
    angles = torch.outer(torch.arange(tokens, device=DEVICE).float(), speeds)
    turns = torch.polar(torch.ones_like(angles), angles)

    def logits(token, position):
        x = embedding[token : token + 1]
        for i in range(layers):
            y = F.linear(F.rms_norm(x, (dim,), attention_norm[i][0], 1e-5), qkv[i]).view(-1, head)
            pairs = torch.view_as_complex(y[: heads + kv_heads].float().view(-1, head // 2, 2))
            qk = torch.view_as_real(pairs * turns[position]).view(-1, head).half()
            keys[i, 0, :, position] = qk[heads:]
            values[i, 0, :, position] = y[heads + kv_heads :]
            y = F.scaled_dot_product_attention(
                qk[:heads].view(1, kv_heads, -1, head),
                keys[i, :, :, : position + 1],
                values[i, :, :, : position + 1],
            )
            x = torch.addmm(x, y.reshape(1, dim), out[i].t())
            y = F.linear(F.rms_norm(x, (dim,), feed_norm[i][0], 1e-5), gate_up[i])
            x = torch.addmm(x, F.silu(y[:, :hidden]) * y[:, hidden:], down[i].t())
        return F.linear(F.rms_norm(x, (dim,), final_norm[0], 1e-5), classifier)

    for position in range(tokens):
        last = logits(position, position)
    return [median(lambda: logits(tokens - 1, tokens - 1))] + last[0, :32].tolist()


def main():
    for request in sys.argv[1:]:
        words = request.split(":")
        numbers = llama(*map(int, words[1:])) if words[0] == "llama" else product(*words)
        print(request, *numbers)
        torch.cuda.empty_cache()
    # A CUDA context keeps a data-centre GPU at full clock speed, and a Vulkan device does not.
    # This one stays until standard input ends, so that both sides are timed at the same clock.
    print("done", flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    main()
