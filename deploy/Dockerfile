# From the top of the clone: docker build -f deploy/Dockerfile -t forgebot .

FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/forgebot UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /source
# The libraries have a layer of their own, which a change to the bot leaves alone.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --extra postgres --no-install-project
COPY . .
RUN uv sync --locked --no-dev --extra postgres --no-editable

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data forgebot \
    && install -d -o forgebot -g forgebot -m 700 /data
COPY --from=build /opt/forgebot /opt/forgebot
ENV PATH=/opt/forgebot/bin:$PATH \
    FORGEBOT_DATABASE_URL=sqlite:////data/forgebot.db \
    FORGEBOT_HTTP_PORT=8080
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['FORGEBOT_HTTP_PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["forgebot"]
# Docker restarts on any exit status, and Discord resets a token after 1000 logins in a day.
CMD ["run", "--linger", "3600"]
