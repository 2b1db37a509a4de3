"""Cuts replies into lines, queues them and sends them at an allowed pace."""
