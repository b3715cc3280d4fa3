"""PyTorch as a peer. Reads a job from the JSON file named; then, for each line of input, runs the
job's work and prints the seconds that one run took."""

import array
import json
import sys
import time

import torch
import torch.nn.functional as F


class Net(torch.nn.Module):
    """A Venula network, with its weights, as one would write it in PyTorch."""

    def __init__(self, nodes, weights):
        super().__init__()
        self.nodes = nodes
        self.layers = torch.nn.ModuleList(self.layer(node) for node in nodes)
        for node, layer in zip(nodes, self.layers):
            for role, offset in node["parameters"].items():
                tensor = layer.bias if role == "BIAS" else layer.weight
                tensor = {"MEAN": "running_mean", "VARIANCE": "running_var"}.get(role, tensor)
                tensor = getattr(layer, tensor) if isinstance(tensor, str) else tensor
                tensor.data.copy_(weights[offset : offset + tensor.numel()].view_as(tensor))

    def layer(self, node):
        kind, op, nn = node["kind"], node["operation"], torch.nn
        channels = self.nodes[node["inputs"][0]]["channels"] if node["inputs"] else 0
        size, stride = op.get("window", {}).get("size"), op.get("window", {}).get("stride")
        if kind == "Conv":
            return nn.Conv2d(channels, op["filters"], size, stride, size // 2, groups=op["groups"])
        if kind == "UpConv":
            return nn.ConvTranspose2d(channels, op["filters"], size, stride, (size - stride) // 2)
        if kind == "MaxPool":
            return nn.MaxPool2d(size, stride, (size - stride + 1) // 2, return_indices=node["unpooled"])
        if kind == "Dropout":
            return nn.Dropout(op["rate"])
        if kind == "BatchNorm":
            return nn.BatchNorm2d(channels)
        if kind == "Relu":
            return nn.ReLU(inplace=True)
        assert kind in ("Input", "Concat", "Add", "MaxUnpool"), f"the peer has no {kind}"
        return nn.Identity()

    def forward(self, photo):
        values, indices = {0: photo}, {}
        for at, (node, layer) in enumerate(zip(self.nodes, self.layers)):
            inputs = [values[i] for i in node["inputs"]] or [photo]
            if node["kind"] == "Concat":
                values[at] = torch.cat(inputs, 1)
            elif node["kind"] == "Add":
                values[at] = inputs[0] + inputs[1]
            elif node["kind"] == "MaxUnpool":
                values[at] = F.max_unpool2d(inputs[0], indices[node["inputs"][1]], 2)
            elif node["unpooled"]:
                values[at], indices[at] = layer(inputs[0])
            else:
                values[at] = layer(inputs[0])
            for finished in node["lastReaderOf"]:
                del values[finished]
        return values[len(self.nodes) - 1]


def inference(net, job, layout):
    net.eval()
    photo = torch.randn(1, 1, job["height"], job["width"]).contiguous(memory_format=layout)

    def work():
        with torch.inference_mode():
            net(photo.to(job["device"])).cpu()

    return work


def training(net, job, layout):
    """Cross-entropy plus Dice, clipping and Adam. The batch is ready made: only its copy is timed."""
    device, on_gpu = job["device"], job["device"] == "cuda"
    shape = (job["batch"], 1, job["height"], job["width"])
    vessels = (torch.rand(shape) < 0.1).float()
    batch = [torch.randn(shape), torch.cat([1 - vessels, vessels], 1)]
    batch = [t.contiguous(memory_format=layout) for t in batch]
    batch = [t.pin_memory() for t in batch] if on_gpu else batch
    optimiser = torch.optim.Adam(net.parameters(), 1e-4, fused=True)

    def loss(photos, targets):
        with torch.autocast(device, torch.bfloat16, enabled=on_gpu):
            logits = net(photos)
        log_p = logits.float().log_softmax(1)
        p, t = log_p[:, 1].exp(), targets[:, 1]
        dice = (2 * (p * t).sum() + 1) / (p.sum() + t.sum() + 1)
        return 1 - dice - (targets * log_p).sum() / targets.sum()

    loss = torch.compile(loss) if job["compile"] else loss

    def work():
        optimiser.zero_grad()
        loss(*(t.to(device, non_blocking=True) for t in batch)).backward()
        torch.nn.utils.clip_grad_norm_(net.parameters(), 1)
        optimiser.step()

    return work


def main():
    with open(sys.argv[1]) as file:
        description = json.load(file)
    job = description["job"]
    with open(description["weights"], "rb") as file:
        weights = torch.frombuffer(array.array("f", file.read()), dtype=torch.float32)
    torch.set_num_threads(description["threads"])
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.allow_tf32 = False  # Where Venula uses float32, it keeps all the bits.
    layout = torch.channels_last if job["channelsLast"] else torch.contiguous_format
    net = Net(description["nodes"], weights).to(job["device"], memory_format=layout)
    work = (training if job["training"] else inference)(net, job, layout)
    for _ in sys.stdin:
        start = time.perf_counter()
        for _ in range(job["repeats"]):
            work()
        if job["device"] == "cuda":
            torch.cuda.synchronize()
        print((time.perf_counter() - start) / job["repeats"], flush=True)


main()
