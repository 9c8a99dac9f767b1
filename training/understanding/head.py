"""The last layers of both networks, and their loss."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from tertulia.understanding.tagging.chain import barriers
from tertulia.understanding.tagging.labels import ACTS, DETAILS, TAGS, choices
from training.understanding.corpus import CONTENT, Marked, Message, path_of
from training.understanding.examples import Example

_CONTENT_ACTS = [ACTS.index(act) for act in ("ask", "find", "describe", "refine", "show", "ask.more", "ask.example")]
_CHAT_ACTS = [place for place, act in enumerate(ACTS) if act.startswith("chat.")]
_ACT_WEIGHT = 1.5


class Head(nn.Module):
    """`tagging.light.read_out` does the same at run time."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.attention = nn.Linear(size, 1)
        self.acts = nn.Linear(2 * size, len(ACTS))
        self.tags = nn.Linear(size, TAGS)
        self.details = nn.Linear(size, len(DETAILS))
        self.transitions = nn.Parameter(torch.zeros(TAGS, TAGS))
        self._barriers = torch.from_numpy(barriers())
        nn.init.constant_(self.acts.bias, -4)

    def loss(self, states: Tensor, batch: list[Example]) -> Tensor:
        """Return the loss summed over a batch, given a vector for each of its tokens."""
        is_token = torch.arange(states.shape[1]) < torch.tensor([len(it.tokens) for it in batch])[:, None]
        padding = torch.where(is_token, 0.0, -1e4)[..., None]
        attention = (self.attention(states) + padding).softmax(1)
        pooled = torch.cat([(attention * states).sum(1), (states + padding).max(1).values], 1)
        loss = _ACT_WEIGHT * act_loss(self.acts(pooled), [it.message for it in batch])
        has_spans = torch.tensor([it.message.has_spans for it in batch])
        paths = pad_sequence([torch.tensor(path_of(it.spans, len(it.tokens))) for it in batch], batch_first=True)
        loss = loss + (self._surprise(self.tags(states), paths, is_token) * has_spans).sum()
        spans = [(row, span) for row, it in enumerate(batch) for span in it.spans if choices(span.kind)]
        if not spans:
            return loss
        rows, firsts, ends = torch.tensor([(row, span.first, span.end) for row, span in spans]).T
        sums = functional.pad(self.details(states).cumsum(1), (0, 0, 1, 0))
        means = (sums[rows, ends] - sums[rows, firsts]) / (ends - firsts)[:, None]
        return loss + detail_loss(means, *detail_targets([span for _, span in spans]))

    def _surprise(self, tags: Tensor, paths: Tensor, is_token: Tensor) -> Tensor:
        transitions = self.transitions + self._barriers
        tags = tags.log_softmax(-1)
        score = (tags.gather(2, paths[..., None])[..., 0] * is_token).sum(1)
        score = score + (transitions[paths[:, :-1], paths[:, 1:]] * is_token[:, 1:]).sum(1)
        fits, moves = tags.exp().unbind(1), transitions.exp()
        forward, totals = fits[0] * self._barriers[0].exp(), []
        for fit in [*fits[1:], None]:
            totals.append(forward.sum(1, keepdim=True) + 1e-30)
            if fit is not None:
                forward = (forward / totals[-1]) @ moves * fit
        return (torch.cat(totals, 1).log() * is_token).sum(1) - score


def act_targets(messages: list[Message]) -> tuple[Tensor, Tensor]:
    """Return whether each message has each act, and whether that is known."""
    has, is_known = torch.zeros(len(messages), len(ACTS)).numpy(), torch.ones(len(messages), len(ACTS)).numpy()
    for row, message in enumerate(messages):
        for act in message.acts:
            if act == CONTENT:
                is_known[row, _CONTENT_ACTS] = 0
                continue
            has[row, ACTS.index(act)] = 1
            if act.startswith("chat."):
                has[row, ACTS.index("chat")] = 1
            elif act == "chat":
                is_known[row, _CHAT_ACTS] = 0
    return torch.from_numpy(has), torch.from_numpy(is_known)


def act_loss(logits: Tensor, messages: list[Message]) -> Tensor:
    has, is_known = act_targets(messages)
    loss = functional.binary_cross_entropy_with_logits(logits, has, is_known, reduction="sum")
    is_content = torch.tensor([CONTENT in message.acts for message in messages])
    # Minus the log of the chance that exactly one of those acts is there.
    open_logits = logits[is_content][:, _CONTENT_ACTS]
    return loss + functional.softplus(open_logits).sum() - open_logits.logsumexp(1).sum()


def detail_targets(spans: list[Marked]) -> tuple[Tensor, Tensor, Tensor]:
    """Return, for each choice that some span leaves open, that span's place, the options and the right one."""
    rows, options, answers = [], [], []
    for row, span in enumerate(spans):
        for name, among in choices(span.kind).items():
            rows.append(row)
            options.append([among.start <= place < among.stop for place in range(len(DETAILS))])
            answers.append(DETAILS.index(getattr(span, name), among.start))
    return torch.tensor(rows), torch.tensor(options), torch.tensor(answers)


def detail_loss(logits: Tensor, rows: Tensor, options: Tensor, answers: Tensor) -> Tensor:
    return functional.cross_entropy(logits[rows].masked_fill(~options, -1e4), answers, reduction="sum")
