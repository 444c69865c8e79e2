FROM python:3.12-slim

ENV HEXCAST_DATA_DIR=/data PYTHONUNBUFFERED=1 container=oci
COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]" \
    && useradd --system --create-home hexcast \
    && install --directory --owner hexcast --mode 700 /data

USER hexcast
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["hexcast"]
CMD ["serve", "--host", "0.0.0.0", "--no-browser"]
