"""The GAT paper's three experiments and its ablations, on the product's network and trainer. See docs/gat-paper.md."""
